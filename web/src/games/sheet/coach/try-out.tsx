/** The dice of a position that is tried outside a game: in the review, and in practice. */

import { useState } from "preact/hooks";
import type { Outcome } from "../../../coach/parts";
import { Button } from "../../../ui/controls";
import { placesOf } from "../../../ui/dice";
import { DiceTray } from "../../../ui/dice-tray";
import { holdOf, readMove } from "../notation";
import { t } from "./texts";

type TryOutProps = {
  dice: string;
  rollsLeft: number;
  attempt(move: string): void;
  /** Once there is no further try. */
  outcome?: Outcome;
};

export function TryOut({ dice, rollsLeft, attempt, outcome }: TryOutProps) {
  const faces = [...dice].map(Number);
  const [picked, setPicked] = useState(faces.map(() => false));
  const places = (move: string, preferred: boolean[]) =>
    placesOf(faces, readMove(move).hold ?? "", preferred);
  const held = outcome ? places(outcome.tried, picked) : picked;
  const best = outcome && outcome.best !== outcome.tried ? places(outcome.best, held) : [];
  const tappable = rollsLeft > 0 && !outcome;
  return (
    <>
      <DiceTray
        dice={faces.map((face, at) => ({ face, held: held[at], suggested: best[at], tappable }))}
        onTap={(tapped) => setPicked(held.map((is, place) => is !== (place === tapped)))}
      />
      {tappable && (
        <Button
          look="gold"
          data-key="reroll"
          disabled={!held.includes(false)}
          onClick={() => attempt(holdOf(faces, held))}
        >
          {t(held.includes(true) ? "reroll" : "hold_none")}
        </Button>
      )}
      <p>
        <strong>{rollsLeftText(rollsLeft)}.</strong>{" "}
        {!outcome && t(tappable ? "practice_hold" : "practice_enter")}
      </p>
    </>
  );
}

export function rollsLeftText(count: number) {
  return count > 0 ? t("rolls_left", { count }) : t("no_rolls_left");
}
