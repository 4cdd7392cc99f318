import { ApiError, api } from "../api/http";
import type { GameRecord, View } from "../api/types";
import { askTable, TURNED_AWAY } from "../table/membership";
import { type Awaited, awaitedGames, stopAwaiting } from "./awaited";

/**
 * Keeps the awaited games that have ended, and gives the tables at which one is still being played. One that
 * cannot be asked about now is tried at the next visit.
 */
export async function collectAwaited() {
  const elsewhere = awaitedGames().filter(({ table }) => location.pathname !== `/t/${table}`);
  return (await Promise.all(elsewhere.map(collect))).flat();
}

async function collect(awaited: Awaited) {
  const { table, commitment, seats } = awaited;
  try {
    const record = await (commitment
      ? api<GameRecord | null>(`/tables/${table}/records/${commitment}?if_over=true`)
      : fetchAsMember(awaited));
    if (!record) return [table];
    const { keepFinishedGame, reviewIfWaiting } = await import("./finished-game");
    reviewIfWaiting((await keepFinishedGame(record, seats)).id);
  } catch (error) {
    if (!(error instanceof ApiError)) return [];
    const isLost = commitment ? error.code === "no_such_game" : TURNED_AWAY.includes(error.status);
    if (isLost) stopAwaiting(awaited);
  }
  return [];
}

/** With real or shared dice, no commitment stands in for the token. Null while the game is in play. */
async function fetchAsMember({ table, game }: Awaited) {
  const { phase, game_number: number } = await askTable<View>(table, "");
  if (phase === "playing" && number === game) return null;
  const record = await askTable<GameRecord>(table, `/record?game=${game}`);
  // After a restore, the number may be another game's.
  if (!record.dice) throw new ApiError({ code: "no_such_game", status: 404 });
  return record;
}
