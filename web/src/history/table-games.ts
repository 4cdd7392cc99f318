/** A table's earlier games on this device. It keeps those that one of its players was in. */

import type { Api, GameRecord, View } from "../api/types";
import { tableKey } from "../fairness/sightings";
import { askTable } from "../table/membership";
import { awaitedSeats, nameOf, seatsByName } from "./awaited";
import { keepFinishedGame } from "./finished-game";
import { gameId } from "./game";
import { wasKeptOnce } from "./kept-once";
import { listGames } from "./store";

/** Checked, if the server answers. */
export async function fetchTableGame(view: View, gameNumber: number) {
  const record = await askTable<GameRecord>(view.code, `/record?game=${gameNumber}`);
  const seats = awaitedSeats(nameOf(record)) ?? seatsByName(record.players, view);
  return keepFinishedGame(record, seats);
}

/** One that cannot be fetched now is tried when it is next listed. */
export async function keepMissedGames(view: View, listed: Api["ListedGame"][]) {
  const { games, fault } = await listGames();
  if (fault) return;
  const here = new Set(games.map(({ id }) => id));
  for (const game of listed) {
    const { game_number: gameNumber, commitment, results } = game;
    const id = gameId(commitment || tableKey({ ...game, table: view.code }));
    if (here.has(id) || wasKeptOnce(id) || seatsByName(results, view).length === 0) continue;
    if (!(await fetchTableGame(view, gameNumber).catch(() => null))) return;
  }
}
