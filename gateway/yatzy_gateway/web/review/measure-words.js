/** Says which measure speaks, and where another would have said otherwise. */

import { h } from "../core/dom.js";
import { t } from "./texts.js";

/** @import { Choice, Review, ReviewPart } from "../advice/interface.js" */

/**
 * @param {ReviewPart} part
 * @param {Review} review
 * @param {string} [measure]
 */
export function measureWords(part, review, measure = review.measure) {
  const common = { name: t(`measure.${measure}`), about: t(`measure.${measure}.about`) };
  return part.measureWords?.(review, measure) ?? common;
}

/**
 * @param {ReviewPart} part
 * @param {Review} review
 */
export function measuredBy(part, review) {
  return h("p", { class: "hint" }, t("measured_by", measureWords(part, review)));
}

/**
 * @param {Choice} choice
 * @param {string} [move]
 */
export function isOptimal(choice, move = choice.move) {
  return Boolean(choice.optimal_moves?.includes(move));
}

/**
 * Without its table, a large game is solved only for its last rounds.
 * @param {Choice} choice
 */
export function isUnsolved(choice) {
  return choice.optimal_moves === null;
}

/** @param {Choice} choice */
export function otherOpinion(choice) {
  const key = choice.mark
    ? choice.is_level_3_best && "was_level_3"
    : choice.loss > 0 && (isOptimal(choice) ? "was_optimal" : isUnsolved(choice) && "unsolved");
  return key ? h("p", { class: "notice" }, t(key)) : null;
}
