/** A deal's settlement in words and figures, and the score sheet of all deals. */

import { figureTable } from "../../advice/article.js";
import { h } from "../../core/dom.js";
import { useStyles } from "../../core/styles.js";
import { t } from "./board-texts.js";
import { contractLabel } from "./contract.js";
import { t as guide } from "./guide-texts.js";
import { headline, paymentLines, story } from "./story.js";
import { signedStakes, t as words } from "./words.js";

/** @import { FinishedDeal, Game, Settlement } from "./interface.js" */

useStyles(import.meta.url, "settlement.css");

/**
 * @param {FinishedDeal} deal
 * @param {string[]} names
 */
export function settlementReport(deal, names) {
  const { contract, settlement, players, dealer } = deal;
  const dealerPlays = players.some(({ seat }) => seat === dealer);
  return [
    h(
      "header",
      { class: "settlement-top" },
      h(
        "p",
        { class: "hint" },
        t("deal.title", deal),
        contract && [" · ", contractLabel(contract)],
      ),
      h("h2", null, headline(deal, names)),
    ),
    changes(settlement, names),
    story(deal, names).map((paragraph) => h("p", null, paragraph)),
    payments(settlement, names, dealerPlays ? null : dealer),
  ];
}

/**
 * @param {Settlement} settlement
 * @param {string[]} names
 * @param {number | null} dealer one who sits out
 */
export function payments(settlement, names, dealer) {
  const lines = paymentLines(settlement, names, dealer).map(({ sentence, note }) =>
    h("li", null, sentence, " ", note && h("span", { class: "hint" }, note)),
  );
  return lines.length > 0 && h("ul", { class: "payments" }, lines);
}

/**
 * What the payments come to for each seat.
 * @param {Settlement} settlement
 * @param {string[]} names
 */
export function changes(settlement, names) {
  const sums = settlement.changes.map((change, seat) =>
    h("div", null, h("dt", null, names[seat]), h("dd", null, stakesFigure(change))),
  );
  return h("dl", { class: "changes" }, sums);
}

/** @param {number} stakes */
function stakesFigure(stakes) {
  return h("span", { class: [stakes > 0 && "won", stakes < 0 && "paid"] }, signedStakes(stakes));
}

/**
 * @param {Game} game
 * @param {string[]} names
 * @param {(number: number) => void} reopen
 */
export function scoreSheet({ rows, totals, figures }, names, reopen) {
  if (rows.length === 0) return h("p", { class: "hint" }, t("no_deals"));
  const lines = rows.map(({ game, changes: won }, at) => {
    const label = `${at + 1}. ${words(game ? `game.${game}` : "call.pass")}`;
    const link = {
      class: "deal-link",
      "data-key": `deal-${at + 1}`,
      onclick: () => reopen(at + 1),
    };
    return [h("button", link, label), ...won.map(stakesFigure)];
  });
  const table = figureTable(
    [t("column.deal"), ...names],
    [...lines, [t("total"), ...totals.map(stakesFigure)]],
    { marked: rows.length, label: t("score_sheet") },
  );
  table.classList.add("score-sheet");
  return [
    table,
    h("p", { class: "hint" }, t("open_deal"), " ", guide("term.games.about", figures)),
  ];
}
