/** A sheet game's position by itself, for practice. Only the player's own column counts in it. */

import type { Api } from "../../../api/types";
import type { Moment, PuzzleBoardProps, Puzzled, WhyProps } from "../../../coach/parts";
import { t as common } from "../../../coach/puzzle-texts";
import { readMove } from "../notation";
import { Paper } from "../paper";
import { MoveLabel } from "./moves";
import { filledParts, SHEET_KEYS } from "./position-link";
import { columnsAt, withColumns } from "./stored-columns";
import { TryOut } from "./try-out";
import { WhyBetter } from "./why-better";

type Puzzle = Api["SheetPuzzle"];

export function ofMoment({ review: stored, seat, choice }: Moment<Api["SheetReview"]>): Puzzle {
  const review = withColumns(stored);
  const { rules, family, marks, boxes, upper_boxes, saves_rolls } = review;
  const { dice, position, previews, why, moves = {} } = choice;
  return {
    ...{ rules, family, marks, boxes, upper_boxes, saves_rolls, dice, position, previews, moves },
    unit: "points",
    column: columnsAt(review, choice)[seat],
    reasons: why ? { [choice.move]: why.played, [choice.best]: why.best } : {},
  };
}

export function Board({ puzzle, name, attempt, outcome, frame }: PuzzleBoardProps<Puzzle>) {
  const { boxes, upper_boxes, column, dice, position } = puzzle;
  const round = Object.keys(column.scores).length + 1;
  return frame(
    <TryOut dice={dice} rollsLeft={position.rolls_left} attempt={attempt} outcome={outcome} />,
    <Paper
      game={{ boxes, upper_boxes, has_extra: column.extra > 0, round, sheets: [column] }}
      names={[name ?? common("you")]}
      rules={puzzle.rules}
      active={0}
      previews={puzzle.previews}
      suggested={outcome && readMove(outcome.best).box}
      onPick={outcome ? undefined : (box) => attempt(`score ${box}`)}
    />,
  );
}

export function Move({ puzzle, move }: Puzzled<Puzzle> & { move: string }) {
  return <MoveLabel move={move} rules={puzzle.rules} previews={puzzle.previews} />;
}

export function Why({ puzzle, best, worse, label, lead, isEstimate }: WhyProps<Puzzle>) {
  const { rules, saves_rolls: savesRolls, position, moves, reasons } = puzzle;
  return (
    <WhyBetter
      best={reasons[best]}
      worse={reasons[worse]}
      label={label}
      lead={lead}
      gap={moves[best] - moves[worse]}
      stakes={{ rules, bonus: Number(position.settings?.bonus), savesRolls, isEstimate }}
    />
  );
}

export function linkParts({ dice, position, column }: Puzzle) {
  return filledParts({ ...column, dice, rollsLeft: position.rolls_left });
}

/** The server refuses a part that is no box. */
export function linkedPosition(parts: Map<string, string>) {
  const among = (isOwn: boolean) =>
    Object.fromEntries([...parts].filter(([key]) => SHEET_KEYS.includes(key) === isOwn));
  return { ...among(true), scores: among(false) };
}
