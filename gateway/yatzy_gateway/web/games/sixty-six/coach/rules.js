/** The rules page of 66. Its figures, examples and list of rulings come from the referee. */

import { figureTable, terms, topic } from "../../../advice/article.js";
import { h } from "../../../core/dom.js";
import { useStyles } from "../../../core/styles.js";
import { cardLadder } from "../cards.js";
import { changes, payments } from "../settlement.js";
import { t as words } from "../words.js";
import { t } from "./rules-texts.js";

/** @import { Contract, Settlement } from "../interface.js" */

/**
 * @typedef {object} Description
 * @property {{ seats: number, deals: number }} settings
 * @property {{ rank: string, points: number }[]} ranks
 * @property {Record<string, number>} figures
 * @property {string[]} games
 * @property {string[]} rulings
 * @property {string[]} still_open
 * @property {{ contract: Contract, settlement: Settlement }[]} examples
 */

useStyles(import.meta.url, "rules.css");

const ROUNDS = ["blind", "four", "eight", "throw_in", "doubling"];
/** In the examples, the place of a dealer who sits out. */
const DEALER = 3;

/**
 * @param {unknown} _
 * @param {Description} description
 */
export function drawRules(_, description) {
  const { settings, ranks, figures, games, still_open: open, examples } = description;
  const dealerSitsOut = settings.seats > DEALER;
  const rulings = description.rulings.filter((it) => dealerSitsOut || it !== "dealer_not_doubled");
  /** @param {string} key with the number of seats after it, where the text depends on that */
  const text = (key) =>
    t(t.has(`${key}.${settings.seats}`) ? `${key}.${settings.seats}` : key, figures);
  /** @type {(kind: string, keys: string[]) => HTMLElement[]} */
  const items = (kind, keys) => keys.map((key) => h("li", null, text(`${kind}.${key}`)));
  return [
    topic(t("origin"), t("origin.text")),
    topic(
      t("cards"),
      t("cards.text"),
      cardLadder(ranks),
      text("seats.text"),
      t("seats.deals", { count: settings.deals }),
    ),
    topic(
      t("auction"),
      terms(ROUNDS.map((round) => [t(`auction.${round}`), text(`auction.${round}.text`)])),
    ),
    topic(
      t("play"),
      t("play.text"),
      terms(games.map((game) => [words(`game.${game}`), text(`play.${game}`)])),
      text("marriage.text"),
    ),
    topic(
      t("settlement"),
      text("settlement.text"),
      prices(figures, dealerSitsOut),
      text("settlement.lost"),
    ),
    topic(t("examples"), examples.map(example)),
    topic(t("rulings"), h("ol", { class: "rulings" }, items("ruling", rulings))),
    topic(t("open"), h("ul", { class: "rulings" }, items("open", open))),
  ];
}

/**
 * @param {Record<string, number>} stakes
 * @param {boolean} dealerSitsOut
 */
function prices(stakes, dealerSitsOut) {
  const races = ["kolor", "no_trumps"].map((game) => {
    const unit = stakes[game] === 1 ? "" : `${stakes[game]} · `;
    return [words(`game.${game}`), `${unit}B · G · K`, `${unit}B`];
  });
  const others = ["mizerka", "durch"].map((game) => [
    words(`game.${game}`),
    `${stakes[game]} · K`,
    stakes[game],
  ]);
  const headings = [t("settlement.game"), t("settlement.defender"), t("settlement.dealer")];
  const columns = dealerSitsOut ? headings.length : headings.length - 1;
  return figureTable(
    headings.slice(0, columns),
    [...races, ...others].map((row) => row.slice(0, columns)),
  );
}

/** @param {Description["examples"][number]} example */
function example({ contract, settlement }) {
  const roles = settlement.changes.map((_, place) => t(`role.${place}`));
  return [
    h("h3", null, t(`example.${contract.game}`)),
    payments(settlement, roles, roles.length > DEALER ? DEALER : null),
    changes(settlement, roles),
  ];
}
