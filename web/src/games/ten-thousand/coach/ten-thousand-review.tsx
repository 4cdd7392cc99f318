/** What the review shows of a game of 10 000. */

import type { Api } from "../../../api/types";
import type { Moment, PracticeProps } from "../../../coach/parts";
import { queryOf } from "../../../house-rules/link";
import { DiceRow, placesOf } from "../../../ui/dice";
import { formatNumber, sentences } from "../../../ui/format";
import { diceOf } from "../picking";
import { reasonText } from "./moves";
import { raceParts } from "./position-link";
import { Race, TryOut } from "./puzzle";
import { t } from "./texts";

type Review = Api["TenThousandReview"];

export { Move } from "./moves";
export * as puzzles from "./puzzle";

export const pointsAreByTurn = true;

/** Perfect play is worked out for one or two players. For more, the measure is points. */
export function measureWords({ players }: Review, measure: string) {
  const key = `measure.${measure === "optimal" && players.length > 2 ? "many" : measure}`;
  return { name: t.named(key), about: t.named(`${key}.about`) };
}

export function Caveat({ review }: { review: Review }) {
  const hadPenalty = [review, ...review.rule_changes].some((each) => each.settings.bust_penalty);
  return sentences(t.named(`caveat.${review.unit}`), hadPenalty && t("caveat.penalty"));
}

export function Dice({ choice: { dice, move, position } }: Moment<Review>) {
  const points = position.turn_points;
  return (
    <>
      <DiceRow dice={dice} held={placesOf([...dice].map(Number), diceOf(move))} />
      <p>{points ? t("before", { points: formatNumber(points) }) : t("first_roll")}</p>
    </>
  );
}

export function Standing({ review, seat, choice: { position, totals } }: Moment<Review>) {
  const names = review.players.map(({ name }) => name);
  return <Race {...{ position, names, totals, seat }} />;
}

export function Why({ choice: { why } }: Moment<Review>) {
  return (
    why && (
      <p class="why">
        {reasonText(why.best)} {reasonText(why.played)}
      </p>
    )
  );
}

export function analysisLink({ choice: { position } }: Moment<Review>) {
  const { rules, settings } = position;
  return `/analysis?${queryOf({ rules, ...settings, ...raceParts(position) })}`;
}

export function Practice({ attempt, frame, ...moment }: PracticeProps<Review>) {
  return frame(<TryOut rolled={moment.choice} attempt={attempt} />, <Standing {...moment} />);
}
