/** The rules page of 66. Its figures, examples and list of rulings come from the referee. */

import { figureTable, terms, topic } from "../../../advice/article.js";
import { h } from "../../../core/dom.js";
import { useStyles } from "../../../core/styles.js";
import { cardFace } from "../cards.js";
import { arithmetic } from "../settlement.js";
import { t as words } from "../words.js";
import { t } from "./rules-texts.js";

/** @import { Contract, Settlement } from "../interface.js" */

/**
 * @typedef {object} Description
 * @property {{ rank: string, points: number }[]} ranks
 * @property {Record<string, number>} figures
 * @property {string[]} games
 * @property {string[]} rulings
 * @property {string[]} still_open
 * @property {{ contract: Contract, settlement: Settlement }[]} examples
 */

useStyles(import.meta.url, "rules.css");

const ROUNDS = ["blind", "four", "eight", "throw_in", "doubling"];

/**
 * @param {unknown} _
 * @param {Description} description
 */
export function drawRules(_, { ranks, figures, games, rulings, still_open: open, examples }) {
  /** @param {string} key */
  const text = (key) => t(key, figures);
  /** @type {(kind: string, keys: string[]) => HTMLElement[]} */
  const items = (kind, keys) => keys.map((key) => h("li", null, text(`${kind}.${key}`)));
  const cards = ranks.map(({ rank, points }) => h("li", null, cardFace(`${rank}H`), points));
  return [
    topic(t("origin"), t("origin.text")),
    topic(
      t("cards"),
      t("cards.text"),
      h("ol", { class: "card-row card-points" }, cards),
      t("seats.text"),
    ),
    topic(
      t("auction"),
      terms(ROUNDS.map((round) => [t(`auction.${round}`), t(`auction.${round}.text`)])),
    ),
    topic(
      t("play"),
      t("play.text"),
      terms(games.map((game) => [words(`game.${game}`), text(`play.${game}`)])),
      text("marriage.text"),
    ),
    topic(t("settlement"), text("settlement.text"), prices(figures), text("settlement.lost")),
    topic(t("examples"), examples.map(example)),
    topic(t("rulings"), h("ol", { class: "rulings" }, items("ruling", rulings))),
    topic(t("open"), h("ul", { class: "rulings" }, items("open", open))),
  ];
}

/** @param {Record<string, number>} stakes */
function prices(stakes) {
  const races = ["kolor", "no_trumps"].map((game) => {
    const unit = stakes[game] === 1 ? "" : `${stakes[game]} · `;
    return [words(`game.${game}`), `${unit}B · G · K`, `${unit}B`];
  });
  const others = ["mizerka", "durch"].map((game) => [
    words(`game.${game}`),
    `${stakes[game]} · K`,
    stakes[game],
  ]);
  return figureTable(
    [t("settlement.game"), t("settlement.defender"), t("settlement.dealer")],
    [...races, ...others],
  );
}

/** @param {Description["examples"][number]} example */
function example({ contract, settlement }) {
  const roles = settlement.changes.map((_, place) => t(`role.${place}`));
  return [h("h3", null, t(`example.${contract.game}`)), arithmetic(settlement, roles)];
}
