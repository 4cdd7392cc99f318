/** A personal best in a sheet game is the highest total. */

import { t } from "./texts.js";

export const lowerIsBetter = false;

/**
 * @param {import("../../../history/format.js").GameRecord} record
 * @param {number} seat
 */
export function result(record, seat) {
  return record.players[seat].total;
}

/** @param {number} count */
export function resultText(count) {
  return t("points", { count });
}
