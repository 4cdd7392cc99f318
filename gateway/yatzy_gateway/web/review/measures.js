/** One review holds every measure. This lays the chosen one over the rest. */

/** @import { Review } from "../advice/interface.js" */

export const EXACT = "optimal";

/**
 * The exact one first, where the review has it.
 * @param {Review} review
 */
export function measuresOf(review) {
  const names = [review.measure, ...Object.keys(review.other_measures ?? {})];
  return names.sort((one, other) => Number(other === EXACT) - Number(one === EXACT));
}

/**
 * @param {Review} review
 * @param {string} measure
 * @returns {Review}
 */
export function byMeasure(review, measure) {
  if (measure === review.measure) return review;
  const players = review.players.map((player) => ({
    ...player,
    ...player.other_measures[measure],
    // A verdict has these two only where they apply, and another measure's must not show through.
    choices: player.choices.map(({ why, moves, ...choice }) => ({
      ...choice,
      ...choice.other_measures[measure],
    })),
  }));
  return { ...review, ...review.other_measures[measure], measure, players };
}
