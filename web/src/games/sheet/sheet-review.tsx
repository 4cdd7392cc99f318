/** What the review shows of a sheet game. */

import { useMemo } from "preact/hooks";
import type { Api } from "../../api/types";
import type { Moment, PracticeProps } from "../../coach/parts";
import { DiceRow, placesOf } from "../../ui/dice";
import { MoveLabel } from "./coach/moves";
import { linkOfChoice } from "./coach/position-link";
import { columnsAt, withColumns } from "./coach/stored-columns";
import { t } from "./coach/texts";
import { rollsLeftText, TryOut } from "./coach/try-out";
import { WhyBetter } from "./coach/why-better";
import { readMove } from "./notation";
import { Paper } from "./paper";

type Review = Api["SheetReview"];

export * as puzzles from "./coach/puzzle";

export const quickMeasure = "yardstick";

export function Move({ move, review, choice }: Omit<Moment<Review>, "seat"> & { move: string }) {
  return <MoveLabel move={move} rules={review.rules} previews={choice.previews} />;
}

export function Dice({ choice }: Moment<Review>) {
  const held = placesOf([...choice.dice].map(Number), readMove(choice.move).hold ?? "");
  return (
    <>
      <DiceRow dice={choice.dice} held={held} />
      <p>{rollsLeftText(choice.rolls_left)}</p>
    </>
  );
}

export function Standing(moment: Moment<Review>) {
  return <Paper {...usePastSheet(moment)} suggested={readMove(moment.choice.best).box} />;
}

export function Why({ review, choice }: Moment<Review>) {
  const { rules, saves_rolls: savesRolls, measure } = useComplete(review);
  if (!choice.why) return null;
  const { played, best } = choice.why;
  const bonus = Number(choice.position.settings?.bonus);
  const stakes = { rules, bonus, savesRolls, isEstimate: measure === quickMeasure };
  const label = t("fact.played");
  return <WhyBetter best={best} worse={played} label={label} gap={choice.loss} stakes={stakes} />;
}

export function Practice({ attempt, frame, ...moment }: PracticeProps<Review>) {
  return frame(
    <TryOut dice={moment.choice.dice} rollsLeft={moment.choice.rolls_left} attempt={attempt} />,
    <Paper {...usePastSheet(moment)} onPick={(box) => attempt(`score ${box}`)} />,
  );
}

export function analysisLink(moment: Moment<Review>) {
  return linkOfChoice({ ...moment, review: withColumns(moment.review) });
}

function useComplete(review: Review) {
  return useMemo(() => withColumns(review), [review]);
}

function usePastSheet({ review, seat, choice }: Moment<Review>) {
  const complete = useComplete(review);
  const { boxes, upper_boxes, players, rules } = complete;
  const sheets = columnsAt(complete, choice);
  const has_extra = sheets.some(({ extra }) => extra > 0);
  const game = { boxes, upper_boxes, has_extra, round: choice.round, sheets };
  const names = players.map(({ name }) => name);
  return { game, names, rules, active: seat, previews: choice.previews };
}
