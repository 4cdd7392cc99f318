/** Numbers as the coach prints them, in the reader's language. */

import { formatNumber, language } from "../core/i18n.js";

/**
 * A chance never rounds to certainty or to none unless it is so.
 * @param {number} share from 0 to 1
 * @param {number} [decimals]
 * @returns {string}
 */
export function percent(share, decimals = 0) {
  const step = 10 ** -(decimals + 2);
  const exact = 1e-9;
  if (share > exact && share < step / 2) return `<${percent(step, decimals)}`;
  if (share < 1 - exact && share >= 1 - step / 2) return `>${percent(1 - step, decimals)}`;
  return Math.max(share, 0).toLocaleString(language(), {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/**
 * With a plus or a true minus, and neither for what rounds to zero.
 * @param {number} value
 * @param {number} [decimals]
 */
export function signed(value, decimals = 1) {
  const size = formatNumber(Math.abs(value), decimals);
  if (Math.abs(value) < 10 ** -decimals / 2) return size;
  return `${value > 0 ? "+" : "−"}${size}`;
}
