/** Games that have the same dice as others: the day's game, and a friend's challenge. */

import type { GameRecord } from "../api/types";
import { diceIdOf } from "../fairness/draws";

/** Part of a game's summary. Only a game alone on a five-dice sheet has them. */
export type SameDice = { dice_id?: string; day?: string; challenge?: string; started_at?: number };

export function sameDiceOf(record: GameRecord): SameDice {
  const { day, challenge, started_at } = record;
  const id = diceIdOf(record);
  return id
    ? { dice_id: id, started_at, ...(day && { day }), ...(challenge && { challenge }) }
    : {};
}

/** Without the games whose dice had been met before. It keeps the order. */
export function firstTries<Game extends SameDice>(games: Game[]) {
  const firsts = new Map<string, Game>();
  for (const game of games) {
    const { dice_id: id, started_at: at = 0 } = game;
    if (id && at <= (firsts.get(id)?.started_at ?? at)) firsts.set(id, game);
  }
  return games.filter((game) => !game.dice_id || firsts.get(game.dice_id) === game);
}
