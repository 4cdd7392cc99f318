/** A deal's settlement with its arithmetic, and the score sheet of all deals. */

import { figureTable } from "../../advice/article.js";
import { h } from "../../core/dom.js";
import { useStyles } from "../../core/styles.js";
import { t } from "./board-texts.js";
import { contractLabel } from "./contract.js";
import { resultText, signedStakes, t as words } from "./words.js";

/** @import { FinishedDeal, Game, Settlement } from "./interface.js" */

useStyles(import.meta.url, "settlement.css");

/**
 * @param {FinishedDeal} deal
 * @param {string[]} names
 */
export function settlementReport(deal, names) {
  const { contract, settlement } = deal;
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
      h("h2", null, resultText(deal, names)),
      h("p", { class: "hint" }, pointsLine(deal, names)),
    ),
    arithmetic(settlement, names),
  ];
}

/**
 * @param {FinishedDeal} deal
 * @param {string[]} names
 */
function pointsLine({ players, settlement }, names) {
  if (settlement.result === "passed_out") return t("no_payments");
  if (settlement.result === "warszawa") {
    return players.map(({ seat, side_points: points }) => `${names[seat]}: ${points}`).join(" · ");
  }
  if (!settlement.grade) return null;
  const losers = players.filter(({ seat }) => settlement.losers.includes(seat));
  return t("losing_side", {
    points: t("points", { count: losers[0].side_points }),
    tricks: t("tricks", { count: losers.reduce((sum, { tricks }) => sum + tricks, 0) }),
  });
}

/**
 * Each payment as a product, and then what they come to for each seat.
 * @param {Settlement} settlement
 * @param {string[]} names
 */
export function arithmetic({ payments, changes, grade }, names) {
  /** @param {[string, number]} factor */
  const factor = ([name, value]) =>
    h(
      "span",
      { class: "factor" },
      value,
      " ",
      h("small", null, t(name === "grade" ? `grade.${grade}` : `factor.${name}`)),
    );
  const lines = payments.map(({ payer, payee, factors, stakes }) => {
    const between = { payer: names[payer], payee: names[payee] };
    const terms = Object.entries(factors).map((each, at) => [at > 0 && " × ", factor(each)]);
    const product = terms.length > 1 && [terms, " = "];
    return h(
      "li",
      null,
      h(
        "span",
        { class: "parties", role: "img", "aria-label": t("pays", between) },
        h("span", null, between.payer),
        " → ",
        h("span", null, between.payee),
      ),
      h("span", { class: "product" }, product, h("strong", null, stakes)),
    );
  });
  const sums = changes.map((change, seat) =>
    h("div", null, h("dt", null, names[seat]), h("dd", null, stakesFigure(change))),
  );
  return [
    lines.length > 0 && h("ul", { class: "payments list" }, lines),
    h("dl", { class: "changes" }, sums),
  ];
}

/** @param {number} stakes */
function stakesFigure(stakes) {
  return h("span", { class: [stakes > 0 && "won", stakes < 0 && "paid"] }, signedStakes(stakes));
}

/**
 * @param {Game} game
 * @param {string[]} names
 * @param {(number: number) => (() => void) | null} opener what a tap on a deal does, if anything
 */
export function scoreSheet({ rows, totals }, names, opener) {
  if (rows.length === 0) return h("p", { class: "hint" }, t("no_deals"));
  const lines = rows.map(({ game, changes }, at) => {
    const label = `${at + 1}. ${words(game ? `game.${game}` : "call.pass")}`;
    const open = opener(at + 1);
    const link = { class: "deal-link", "data-key": `deal-${at + 1}`, onclick: open };
    return [open ? h("button", link, label) : label, ...changes.map(stakesFigure)];
  });
  const table = figureTable(
    [t("column.deal"), ...names],
    [...lines, [t("total"), ...totals.map(stakesFigure)]],
    { marked: rows.length, label: t("score_sheet") },
  );
  table.classList.add("score-sheet");
  return table;
}
