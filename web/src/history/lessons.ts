/** What a game's review teaches, small enough to read for many games. It is derived when needed. */

import type { Api } from "../api/types";
import type { Review } from "../coach/parts";
import { readLessons, writeLessons } from "./database";
import type { GameSummary, StoredGame } from "./game";
import { type Diagnosis, diagnose } from "./habits";
import { cameFromTable } from "./kept-once";
import { byMeasure, type Choice, isExact, isForTheWin, measuresOf } from "./measures";
import { gamesInBatches, inTurn } from "./store";

/** Raise it when `slipsIn` or the habits change, and every game's lessons are derived anew. */
const VERSION = 1;
/** A smaller loss is rounding. */
const TIE = 1e-9;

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
export type Lessons = { id: string; version: number; slips: Slip[] };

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

function derive(game: StoredGame): Lessons {
  const { id, review, seats, players } = game;
  // Earlier releases did not note whose the review was. A file's teaches nothing.
  const own = (game.own_review ?? cameFromTable(game)) ? review : null;
  const people = seats.filter((seat) => !players[seat].bot);
  try {
    return { id, version: VERSION, slips: own ? people.flatMap((seat) => slipsIn(own, seat)) : [] };
  } catch {
    // One damaged review must not hide the lessons of the rest.
    return { id, version: VERSION, slips: [] };
  }
}

/** By the game's id. What is derived is stored batch by batch, where there is room. */
export async function lessonsOf(games: GameSummary[]) {
  const ids = games.filter(({ own_review }) => own_review !== false).map(({ id }) => id);
  const lessons = new Map<string, Lessons>();
  for (const kept of await readLessons(ids).catch(() => [])) {
    if (kept?.version === VERSION) lessons.set(kept.id, kept);
  }
  await inTurn(async () => {
    for await (const batch of gamesInBatches(ids.filter((id) => !lessons.has(id)))) {
      const derived = batch.map(derive);
      for (const each of derived) lessons.set(each.id, each);
      await writeLessons(derived).catch(() => {});
    }
  });
  return lessons;
}
