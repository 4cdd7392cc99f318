/** The rules page of 10 000, drawn from the referee's own scoring table. */

import { figureTable, topic } from "../../../advice/article.js";
import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { diceRow } from "../../../dice/dice.js";
import { t } from "./article-texts.js";

/** @import { RuleSet } from "../../../core/catalogue.js" */

const RULINGS = ["all_score", "triplets", "pairs", "exactly", "tie", "opening", "five", "change"];

/**
 * @param {RuleSet} _rules
 * @param {any} description
 */
export function drawRules(_rules, { settings, dice_count, combinations, example }) {
  /** @type {{ dice: string, points: number }[]} */
  const scoring = combinations;
  /** @type {[string, number][]} */
  const choices = Object.entries(example.choices);
  const most = Math.max(...choices.map(([, points]) => points));
  return [
    topic(
      t("turn"),
      t("turn.roll", { dice: dice_count }),
      t("turn.bust"),
      t("turn.again"),
      t("turn.opening", { opening: formatNumber(settings.opening) }),
      t("turn.ending", { target: formatNumber(settings.target) }),
    ),
    topic(
      t("scoring"),
      t("scoring.text"),
      pointsTable(scoring.map(({ dice, points }) => [dice, points])),
      t("example", { points: formatNumber(most) }),
      h("p", { class: "example-dice" }, diceRow(example.dice)),
      pointsTable(choices),
    ),
    topic(
      t("rulings"),
      h(
        "ul",
        null,
        RULINGS.map((ruling) => h("li", null, t(`ruling.${ruling}`))),
      ),
    ),
  ];
}

/**
 * @param {RuleSet} _rules
 * @param {any} figures
 * @param {any} description
 */
export function drawTips(_rules, figures, description) {
  const rows = /** @type {number[]} */ (figures.bank_from).map((points, index) => [
    index + 1,
    percent(description.bust_chances[index]),
    formatNumber(points),
  ]);
  return topic(
    t("tips"),
    figureTable([t("tips.dice"), t("tips.bust"), t("tips.bank")], rows),
    t("tips.text", {
      turn: formatNumber(figures.expected_turn_score),
      fails: percent(figures.opening_bust_rate),
      turns: formatNumber(figures.expected_turns_alone, 1),
    }),
  );
}

/** @param {[string, number][]} rows */
function pointsTable(rows) {
  const cells = rows.map(([dice, points]) => [diceRow(dice), formatNumber(points)]);
  return figureTable([t("dice"), t("points")], cells);
}
