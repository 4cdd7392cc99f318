/** Games that this device has a seat in, noted so that they are kept even if it misses the end. */

import { ApiError, api } from "../core/api.js";
import { stored } from "../core/storage.js";

/** @typedef {{ table: string, commitment: string, seats: number[] }} Awaited */

const MOST_AWAITED = 30;

const awaited = stored("awaited-games", 1, /** @type {Awaited[]} */ ([]));

export function awaitedGames() {
  return awaited.read().filter((game) => game?.table && game.commitment);
}

/** @param {string | undefined} commitment */
export function awaitedSeats(commitment) {
  return awaitedGames().find((game) => game.commitment === commitment)?.seats;
}

/** @param {import("../table/interface.js").View} view */
export function awaitGame({ code, phase, fairness, you: { seats } }) {
  const commitment = fairness.current?.commitment;
  if (phase !== "playing" || !commitment || seats.length === 0) return;
  if (String(awaitedSeats(commitment)) === String(seats)) return;
  const game = { table: code, commitment, seats };
  awaited.write([...allBut(commitment), game].slice(-MOST_AWAITED));
}

/** @param {string | undefined} commitment */
export function stopAwaiting(commitment) {
  awaited.write(allBut(commitment));
}

/** @param {string | undefined} commitment */
function allBut(commitment) {
  return awaitedGames().filter((game) => game.commitment !== commitment);
}

/**
 * Keeps those that have ended. One that cannot be asked about now is tried at the next visit.
 * @returns {Promise<string[]>} the tables at which one is still being played
 */
export async function collectAwaited() {
  const elsewhere = awaitedGames().filter(({ table }) => location.pathname !== `/t/${table}`);
  return (await Promise.all(elsewhere.map(collect))).flat();
}

/** @param {Awaited} game */
async function collect({ table, commitment, seats }) {
  try {
    const record = await api(`/tables/${table}/records/${commitment}`);
    const { keepFinishedGame } = await import("./finished.js");
    await keepFinishedGame(record, seats);
  } catch (error) {
    const code = error instanceof ApiError && error.code;
    if (code === "game_in_progress") return [table];
    if (code === "no_such_game") stopAwaiting(commitment);
  }
  return [];
}
