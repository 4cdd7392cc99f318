/** The choices by which a player lost something, read from a review. */

import type { Api } from "../api/types";
import type { Review } from "../coach/parts";
import { TIE } from "../coach/tie";
import { type Diagnosis, diagnose } from "./habits";
import { byMeasure, type Choice, isExact, isForTheWin, measuresOf } from "./measures";

/** A choice of one's own that lost something. Only a sheet game's has a habit. */
export type Slip = Partial<Diagnosis> & {
  seat: number;
  index: number;
  /** Its place among the player's choices, from 1, as a review's address has it. */
  number: number;
  dice: string;
  move: string;
  best: string;
  loss: number;
  /** Where it is marked and can be tried again: its loss over the least that earns a mark. */
  gravity?: number;
};

export function slipsIn(whole: Review, seat: number): Slip[] {
  const review = byMeasure(whole, measuresOf(whole)[0]);
  const hasHabits = review.family === "sheet" && isExact(whole);
  const leastMarked = Math.min(...Object.values(review.marks));
  const choices: Choice[] = review.players[seat].choices;
  return choices.flatMap((choice, at) => {
    const { index, dice, move, best, loss } = choice;
    if (loss <= TIE || choice.by_stand_in || isForTheWin(choice)) return [];
    return {
      ...{ seat, index, number: at + 1, dice, move, best, loss },
      ...(choice.mark && choice.moves && { gravity: loss / leastMarked }),
      ...(hasHabits && diagnose(choice as Api["SheetChoice"], review as Api["SheetReview"])),
    };
  });
}
