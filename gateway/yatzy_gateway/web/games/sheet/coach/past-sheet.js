/** The paper as it was at one choice of a reviewed game. */

/** @import { Choice, Moment } from "../../../advice/interface.js" */
/** @typedef {{ threshold: number, points: number }} Bonus */

const UPPER_BOXES = 6;
const REROLLS = 2;

/**
 * The bonus in force at a choice.
 * @param {Choice} choice
 * @returns {Bonus}
 */
export function bonusAt({ position: { settings } }) {
  return { threshold: settings.bonus_threshold, points: settings.bonus };
}

/** @param {Moment["review"]} review */
export function hasSavedRolls({ players }) {
  return players.some(({ choices }) => choices.some((choice) => choice.rolls_left > REROLLS));
}

/**
 * @param {Moment} moment
 * @returns {import("../paper.js").PaperState}
 */
export function pastSheet({ review, seat, choice }) {
  /** @type {string[]} */
  const upperBoxes = review.boxes.slice(0, UPPER_BOXES);
  const bonus = bonusAt(choice);
  const sheets = review.players.map((player) => {
    // A sheet stands still until its player's next choice, or for good after their last.
    const next = player.choices.find(({ index }) => index >= choice.index);
    /** @type {Record<string, number>} */
    const scores = (next ?? player).scores;
    const entered = sum(Object.values(scores));
    const upper = sum(upperBoxes.map((box) => scores[box] ?? 0));
    const laterBonus = earned(next ? bonusAt(next) : review.bonus, upper);
    const extra = (next?.position ?? player).total - entered - laterBonus;
    const openFaces = upperBoxes.map((box, index) => (box in scores ? 0 : index + 1));
    return {
      scores,
      upper,
      to_bonus: Math.max(bonus.threshold - upper, 0),
      bonus: earned(bonus, upper),
      bonus_lost: upper + choice.dice.length * sum(openFaces) < bonus.threshold,
      extra,
      saved_rolls: Math.max((next?.rolls_left ?? 0) - REROLLS, 0),
      total: entered + earned(bonus, upper) + extra,
    };
  });
  const hasExtra = sheets.some(({ extra }) => extra > 0);
  return {
    game: {
      boxes: review.boxes,
      upper_boxes: UPPER_BOXES,
      has_extra: hasExtra,
      round: choice.round,
      sheets,
    },
    names: review.players.map(({ name }) => name),
    rules: review.rules,
    active: seat,
    previews: choice.previews,
  };
}

/**
 * @param {Bonus} bonus
 * @param {number} upper
 */
export function earned({ threshold, points }, upper) {
  return upper >= threshold ? points : 0;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
