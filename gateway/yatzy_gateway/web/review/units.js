/** A review counts in points, or in the chance of winning. */

import { percent } from "../advice/figures.js";
import { formatNumber } from "../core/i18n.js";

/**
 * @typedef {object} Unit
 * @property {"points" | "chance"} name
 * @property {number} step the last digit that `amount` shows
 * @property {(value: number) => string} amount
 * @property {(value: number) => string} fine for one choice, where small differences matter
 * @property {(value: number) => string} axis
 */

/** @type {Record<Unit["name"], Unit>} */
export const UNITS = {
  points: {
    name: "points",
    step: 0.1,
    amount: (value) => formatNumber(value, 1),
    fine: (value) => formatNumber(value, 2),
    axis: (value) => formatNumber(value, Math.abs(value - Math.round(value)) < 1e-6 ? 0 : 1),
  },
  chance: {
    name: "chance",
    step: 0.001,
    amount: (value) => percent(value, 1),
    fine: (value) => percent(value, 2),
    axis: (value) => percent(value),
  },
};

/**
 * @param {Unit} unit
 * @param {number} value
 * @param {"amount" | "fine"} [style]
 */
export function withSign(unit, value, style = "amount") {
  const size = unit[style](Math.abs(value));
  return size === unit[style](0) ? size : `${value < 0 ? "−" : "+"}${size}`;
}
