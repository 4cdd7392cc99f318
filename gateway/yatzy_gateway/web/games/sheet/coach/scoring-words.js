/** How a box scores, put into words from the rule data. */

import { formatList } from "../../../core/i18n.js";
import { sum } from "./past-sheet.js";
import { t } from "./rules-texts.js";

/**
 * @typedef {object} Scoring
 * @property {"face" | "groups" | "straight" | "all_dice"} kind
 * @property {number} face
 * @property {number[][]} shapes groups of like dice: [3, 2] is a full house
 * @property {number | null} fixed
 * @property {boolean} counts_all_dice
 * @property {number} length
 * @property {number[]} starts
 */
/**
 * @typedef {object} BoxRule
 * @property {string} name
 * @property {Scoring} scoring
 * @property {number | null} joker_points
 * @property {number[]} possible_points
 * @property {{ dice: string, points: number }} example
 */
/**
 * @typedef {object} Description
 * @property {string} name
 * @property {Record<string, import("../../../core/catalogue.js").SettingValue>} settings
 * @property {number} dice_count
 * @property {number} rolls
 * @property {number} upper_boxes
 * @property {{ threshold: number, points: number }} bonus
 * @property {"free" | "forced" | "upper_first"} order
 * @property {"none" | "free" | "forced"} joker
 * @property {number} extra_yatzy
 * @property {boolean} saves_rolls
 * @property {BoxRule[]} boxes
 */

/** @param {Scoring} scoring */
export function scoringText(scoring) {
  const { kind, face, fixed, shapes } = scoring;
  if (kind === "face") return t("score.face", { face });
  if (kind === "all_dice") return t("score.all_dice");
  const needs = kind === "straight" ? run(scoring) : groups(shapes[0]);
  const pay = fixed ? "fixed" : scoring.counts_all_dice ? "whole_sum" : "their_sum";
  const others = kind === "groups" ? shapes.slice(1) : [];
  return [
    t(`score.${pay}`, { needs, points: fixed }),
    ...others.map((shape) => t("score.also", { needs: groups(shape) })),
  ].join(" ");
}

/**
 * For a table's cell.
 * @param {Scoring} scoring
 * @param {number} diceCount
 */
export function briefScoring(scoring, diceCount) {
  const { kind, fixed, shapes } = scoring;
  if (kind === "straight") return t("brief.straight", { points: fixed, run: run(scoring) });
  if (fixed) return `${fixed}`;
  const counted = kind === "groups" && !scoring.counts_all_dice ? sum(shapes[0]) : diceCount;
  return counted === diceCount ? t("brief.all") : t("brief.some", { count: counted });
}

/** @param {Scoring} scoring */
function run({ length, starts }) {
  if (starts.length > 1) return t("in_a_row", { count: length });
  return `${starts[0]}\u2060–\u2060${starts[0] + length - 1}`;
}

/** @param {number[]} sizes */
function groups(sizes) {
  if (sizes.length === 1) return t("alike", { count: sizes[0] });
  return t("of_other_faces", { groups: formatList(sizes.map((count) => t("alike", { count }))) });
}
