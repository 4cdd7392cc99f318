/** A review counts in points, in the chance of winning (0 to 1), or in turns. */

import { percent } from "../advice/figures.js";
import { formatNumber } from "../core/i18n.js";

/** @typedef {"points" | "chance" | "turns"} UnitName */
/**
 * @typedef {object} Unit
 * @property {UnitName | "points_by_turn"} name
 * @property {1 | -1} sign higher is better in every review, so turns come negated
 * @property {number} step the last digit that `amount` shows
 * @property {(value: number) => string} amount
 * @property {(value: number) => string} fine for one choice, where small differences matter
 * @property {(value: number) => string} axis
 */

const COUNTED = {
  step: 0.1,
  /** @param {number} value */
  amount: (value) => formatNumber(value + 0, 1),
  /** @param {number} value */
  fine: (value) => formatNumber(value + 0, 2),
  /** @param {number} value */
  axis: (value) => formatNumber(value + 0, Math.abs(value - Math.round(value)) < 1e-6 ? 0 : 1),
};

/** @type {Record<UnitName, Unit>} */
export const UNITS = {
  points: { name: "points", sign: 1, ...COUNTED },
  turns: { name: "turns", sign: -1, ...COUNTED },
  chance: {
    name: "chance",
    sign: 1,
    step: 0.001,
    amount: (value) => percent(value, 1),
    fine: (value) => percent(value, 2),
    axis: (value) => percent(value),
  },
};

/**
 * @param {import("../advice/interface.js").ReviewPart} part
 * @param {import("../advice/interface.js").Review} review
 * @returns {Unit}
 */
export function unitOf(part, review) {
  const unit = UNITS[part.unit(review)];
  return unit.name === "points" && part.pointsAreByTurn
    ? { ...unit, name: "points_by_turn" }
    : unit;
}

/**
 * A gain or a loss, as it changes the printed value.
 * @param {Unit} unit
 * @param {number} gain
 * @param {"amount" | "fine"} [style]
 */
export function withSign(unit, gain, style = "amount") {
  const size = unit[style](Math.abs(gain));
  return size === unit[style](0) ? size : `${gain * unit.sign < 0 ? "−" : "+"}${size}`;
}
