/** The position on the analysis page. */

import { earned, sum } from "../games/sheet/coach/past-sheet.js";

/** @import { Description } from "../games/sheet/coach/scoring-words.js" */
/** @import { WordedRuleSet } from "../core/catalogue.js" */
/** @typedef {[box: string, points: number]} Entry */
/**
 * @typedef {object} Setup
 * @property {WordedRuleSet} rules
 * @property {Description} description with the house rules in force
 * @property {Record<string, number>} scores the filled boxes
 * @property {Entry[]} aside entries that these rules cannot use, kept for rules that can
 * @property {number} extra points earned for further Yatzys
 * @property {number[]} faces fewer than the dice while they are being entered
 * @property {number} rollsLeft saved rolls included
 */

/**
 * Each box gets the first of its entries that it can hold.
 * @param {Description} description
 * @param {Entry[]} entries
 * @returns {Pick<Setup, "scores" | "aside">}
 */
export function fit({ boxes }, entries) {
  const filled = boxes.flatMap(({ name, possible_points: possible }) =>
    entries.filter(([box, points]) => box === name && possible.includes(points)).slice(0, 1),
  );
  const aside = entries.filter((entry) => !filled.includes(entry));
  return { scores: Object.fromEntries(filled), aside };
}

/**
 * The latest entry that is set aside for each box, unless another has taken its place.
 * @param {Setup} setup
 */
export function unplaced({ scores, aside }) {
  return aside.filter(
    ([box], place) => !(box in scores) && aside.findIndex(([each]) => each === box) === place,
  );
}

/** @param {Setup} setup */
export function totals({ description, scores, extra }) {
  const upperBoxes = description.boxes.slice(0, description.upper_boxes);
  const upper = sum(upperBoxes.map(({ name }) => scores[name] ?? 0));
  const bonus = earned(description.bonus, upper);
  return { upper, bonus, total: sum(Object.values(scores)) + bonus + extra };
}

/**
 * As POST /api/v1/analysis reads it.
 * @param {Setup} setup
 */
export function positionOf(setup) {
  const { description, scores, faces, rollsLeft } = setup;
  const { upper, total } = totals(setup);
  return {
    rules: description.name,
    settings: description.settings,
    open: description.boxes.map(({ name }) => name).filter((name) => !(name in scores)),
    upper,
    total,
    dice: faces.join(""),
    rolls_left: rollsLeft,
    yatzy_scored: scores.yatzy > 0,
  };
}

/** @param {Setup} setup */
export function possibleRollsLeft({ description, scores }) {
  const turns = 1 + (description.saves_rolls ? Object.keys(scores).length : 0);
  return [...Array((description.rolls - 1) * turns + 1).keys()];
}

/** @param {Setup} setup */
export function possibleExtras({ description, scores }) {
  const mayEarn = description.extra_yatzy > 0 && scores.yatzy > 0;
  const counts = Array(mayEarn ? Object.keys(scores).length : 1).keys();
  return [...counts].map((count) => count * description.extra_yatzy);
}
