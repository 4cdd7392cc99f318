/** The rules page of 10 000, drawn from the referee's own scoring table. */

import { figureTable, topic } from "../../../advice/article.js";
import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { diceRow } from "../../../dice/dice.js";
import { t } from "./article-texts.js";

/** @import { RuleSet } from "../../../core/catalogue.js" */

/**
 * @typedef {object} Description
 * @property {Record<string, any>} settings
 * @property {number} dice_count
 * @property {{ name: string, dice: string, points: number }[]} combinations those that score
 * @property {number[]} bust_chances
 * @property {{ dice: string, choices: Record<string, number> }} example
 */

/**
 * @param {RuleSet} _rules
 * @param {Description} description
 */
export function drawRules(_rules, description) {
  const { settings, dice_count: dice, combinations, example } = description;
  const { opening, turn_minimum: minimum, ending, target } = settings;
  const choices = Object.entries(example.choices);
  const most = Math.max(...choices.map(([, points]) => points));
  return [
    topic(
      t("turn"),
      t("turn.roll", { dice }),
      t("turn.bust"),
      t("turn.again"),
      sentences(
        opening > 0 ? t("turn.opening", { opening: formatNumber(opening) }) : t("turn.no_opening"),
        minimum > 0 && t("turn.minimum", { minimum: formatNumber(minimum) }),
      ),
      sentences(t(`ending.${ending}`, { target: formatNumber(target) }), t("ending.alone")),
    ),
    topic(
      t("scoring"),
      scoringText(description),
      pointsTable(combinations.map(({ dice, points }) => [dice, points])),
      t("example", { points: formatNumber(most) }),
      h("p", { class: "example-dice" }, diceRow(example.dice)),
      pointsTable(choices),
    ),
    topic(t("rulings"), h("ul", null, rulings(description))),
  ];
}

/** @param {Description} description */
function scoringText({ settings, dice_count: dice, combinations }) {
  const worth = Object.fromEntries(
    combinations.map(({ name, points }) => [name, formatNumber(points)]),
  );
  const many = settings.many_alike;
  if (dice === 5) {
    const alike = t(many === "fixed" ? "many.fixed.five_dice" : `many.${many}`, worth);
    return sentences(t("scoring.text"), alike, t("five_dice"));
  }
  return sentences(
    t("scoring.text"),
    t(`many.${many}`, worth),
    settings.six_ones !== "table" && t("six_ones", worth),
    ...["straight", "three_pairs"].map((name) => t(name in worth ? name : `${name}.none`, worth)),
  );
}

/** @param {Description} description */
function rulings({ settings, dice_count: dice }) {
  const thatApply = [
    "all_score",
    settings.many_alike !== "doubling" && "four_ones",
    dice === 6 && "triplets",
    dice === 6 && settings.three_pairs > 0 && `pairs.${settings.four_and_pair_is_three_pairs}`,
    "exactly",
    settings.ending !== "first" && "tie",
    settings.opening > 0 && "opening",
    "change",
  ];
  return thatApply.map((ruling) => ruling && h("li", null, t(`ruling.${ruling}`)));
}

/**
 * @param {RuleSet} _rules
 * @param {any} figures
 * @param {Description} description
 */
export function drawTips(_rules, figures, { settings, bust_chances: bustChances }) {
  const rows = /** @type {number[]} */ (figures.bank_from).map((points, index) => [
    index + 1,
    percent(bustChances[index]),
    formatNumber(points),
  ]);
  return topic(
    t("tips"),
    figureTable([t("tips.dice"), t("tips.bust"), t("tips.bank")], rows),
    sentences(
      t("tips.turn", { turn: formatNumber(figures.expected_turn_score) }),
      settings.opening > 0 && t("tips.opening", { fails: percent(figures.opening_bust_rate) }),
      t("tips.alone", { turns: formatNumber(figures.expected_turns_alone, 1) }),
    ),
  );
}

/** @param {...(string | false)} each */
function sentences(...each) {
  return each.filter(Boolean).join(" ");
}

/** @param {[string, number][]} rows */
function pointsTable(rows) {
  const cells = rows.map(([dice, points]) => [diceRow(dice), formatNumber(points)]);
  return figureTable([t("dice"), t("points")], cells);
}
