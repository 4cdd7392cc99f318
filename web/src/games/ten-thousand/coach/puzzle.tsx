/** A position of 10 000 by itself, for practice. */

import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import type { Moment, Outcome, PuzzleBoardProps, WhyProps } from "../../../coach/parts";
import { t as common } from "../../../coach/puzzle-texts";
import { placesOf } from "../../../ui/dice";
import { Chooser } from "../chooser";
import { diceOf, picking } from "../picking";
import { Standings } from "../standings";
import { reasonText } from "./moves";
import { RACE_KEYS, raceParts } from "./position-link";

type Puzzle = Api["TenThousandPuzzle"];
type Rolled = Pick<Puzzle, "dice" | "position" | "choices" | "least_to_bank" | "is_opening">;

export { Move } from "./moves";

export function ofMoment({ review, choice }: Moment<Api["TenThousandReview"]>): Puzzle {
  const { rules, family, unit, marks } = review;
  const { dice, position, choices, least_to_bank, is_opening, why, moves = {} } = choice;
  return {
    ...{ rules, family, unit, marks, dice, position, choices, least_to_bank, is_opening, moves },
    reasons: why ? { [choice.move]: why.played, [choice.best]: why.best } : {},
  };
}

/** The dice of a position that is tried outside a game, here and in the review. */
export function TryOut(props: { rolled: Rolled; attempt(move: string): void; outcome?: Outcome }) {
  const { rolled, attempt, outcome } = props;
  const [picked, onPick] = useState<boolean[]>([]);
  const [faces, points] = [[...rolled.dice].map(Number), rolled.position.turn_points ?? 0];
  const now = picking(
    { ...rolled, faces, points, aside: [], mayMove: !outcome },
    outcome ? placesOf(faces, diceOf(outcome.tried), picked) : picked,
    onPick,
  );
  return (
    <Chooser now={now} onMove={attempt} isOver={Boolean(outcome)} suggestion={outcome?.best} />
  );
}

type RaceProps = { position: Puzzle["position"]; names: string[]; totals: number[]; seat: number };

/** The position has its totals in the order of play, which need not be that of the seats. */
export function Race({ position, names, totals, seat }: RaceProps) {
  return (
    <div class="paper race-standing">
      <Standings
        rows={names.map((name, each) => ({ name, total: totals[each] }))}
        target={Number(position.settings?.target)}
        turn={seat}
        atStake={position.turn_points ?? 0}
      />
    </div>
  );
}

export function Board({ puzzle, name, attempt, outcome, frame }: PuzzleBoardProps<Puzzle>) {
  const { totals = [], seat = 0 } = puzzle.position;
  const names = totals.map((_, each) =>
    each === seat ? (name ?? common("you")) : common("player", { number: each + 1 }),
  );
  return frame(
    <TryOut rolled={puzzle} attempt={attempt} outcome={outcome} />,
    totals.length > 0 && <Race position={puzzle.position} {...{ names, totals, seat }} />,
  );
}

export function Why({ puzzle: { reasons }, best, worse, lead }: WhyProps<Puzzle>) {
  return (
    <p class="why">
      <strong>{lead}</strong> {reasonText(reasons[best])} {reasonText(reasons[worse])}
    </p>
  );
}

export function linkParts({ position }: Puzzle) {
  return raceParts(position);
}

export function linkedPosition(parts: Map<string, string>) {
  if ([...parts.keys()].some((key) => !RACE_KEYS.includes(key))) return null;
  const { roll, totals, player = "1", ...others } = Object.fromEntries(parts);
  // What is no number stays as it is written, for the server to refuse.
  const seat = /^\d+$/.test(player) ? Number(player) - 1 : player;
  return { ...others, dice: roll, totals: totals?.split(/[\s,;]+/), seat };
}
