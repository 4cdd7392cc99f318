/** A personal best in 10 000 is the fewest turns. */

import { t } from "../texts.js";

export const lowerIsBetter = true;

/**
 * @param {import("../../../history/format.js").GameRecord} record
 * @param {number} seat
 */
export function result(record, seat) {
  return record.steps.filter((step) => step.seat === seat && step.move === "roll").length;
}

/** @param {number} count */
export function resultText(count) {
  return t("turns", { count });
}
