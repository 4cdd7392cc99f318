/** What a game's review teaches, small enough to read for many games. It is derived when needed. */

import { readLessons, writeLessons } from "./database";
import type { GameSummary, StoredGame } from "./game";
import { cameFromTable } from "./kept-once";
import { type Slip, slipsIn } from "./slips";
import { gamesInBatches, inTurn } from "./store";

/** Raise it when `slipsIn` or the habits change, and every game's lessons are derived anew. */
const VERSION = 2;

export type Lessons = { id: string; version: number; slips: Slip[] };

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
  }).catch(() => {});
  return lessons;
}
