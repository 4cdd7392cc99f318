/** Moves, their values and their reasons, in words and in small dice. */

import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { useStyles } from "../../../core/styles.js";
import { diceRow } from "../../../dice/dice.js";
import { spelled } from "../words.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "coach.css");

/** @typedef {"points" | "chance" | "turns"} Unit */
/**
 * @typedef {object} Reason
 * @property {string} move
 * @property {boolean} banks
 * @property {number} turn_points
 * @property {number} dice_left
 * @property {number} bust_chance
 */

/** @param {string} move */
export function moveLabel(move) {
  const [verb, dice] = move.split(" ");
  const then = h("span", { class: "race-then" }, t(verb === "bank" ? "then_bank" : "then_roll"));
  return h("span", { class: "race-move", "data-move": move }, diceRow(dice), " ", then);
}

/** @param {string} move */
export function moveText(move) {
  const [verb, dice] = move.split(" ");
  return t(verb === "bank" ? "move.bank" : "move.roll", { dice: spelled(dice) });
}

/**
 * Turns come as negative numbers, so that more is always better, and are printed as they are said.
 * @param {number} value
 * @param {Unit} unit
 */
export function amount(value, unit) {
  if (unit === "chance") return percent(value, 1);
  return formatNumber(Math.abs(value), unit === "turns" ? 2 : 0);
}

/** @param {Reason} reason */
export function reasonText({ move, banks, turn_points, dice_left, bust_chance }) {
  return t(banks ? "reason.bank" : "reason.roll", {
    move: moveText(move),
    points: formatNumber(turn_points),
    count: dice_left,
    chance: percent(bust_chance),
  });
}
