/** Says which measure speaks, and where another would have said otherwise. */

import type { Review, ReviewPart } from "../../coach/parts";
import { type Choice, isForTheWin } from "../../history/measures";
import { type Unit, unitName } from "../../history/units";
import { t } from "./texts";

/** One player's side of a review, by the measure that is shown. */
export type Reading = { review: Review; seat: number; part: ReviewPart; unit: Unit };

/** What the review's values are, as its texts name it. */
export function quantity({ review, part }: Reading) {
  return unitName(review) === "points" && part.pointsAreByTurn
    ? "points_by_turn"
    : unitName(review);
}

export function measureWords({ part, review }: Reading, measure = review.measure) {
  const common = {
    name: t.named(`measure.${measure}`),
    about: t.named(`measure.${measure}.about`),
  };
  return part.measureWords?.(review, measure) ?? common;
}

export function MeasuredBy(reading: Reading) {
  return <p class="hint">{t("measured_by", measureWords(reading))}</p>;
}

export function isOptimal(choice: Choice, move = choice.move) {
  return Boolean(choice.optimal_moves?.includes(move));
}

/** Without its table, a large game is solved only for its last rounds. */
export function isUnsolved(choice: Choice) {
  return choice.optimal_moves === null;
}

export function OtherOpinion({ choice }: { choice: Choice }) {
  if (isForTheWin(choice)) return null;
  const key = choice.mark
    ? choice.is_level_3_best && "was_level_3"
    : choice.loss > 0 && (isOptimal(choice) ? "was_optimal" : isUnsolved(choice) && "unsolved");
  return key ? <p class="notice">{t(key)}</p> : null;
}
