/** The device's finished games. Where storage is blocked or full, they last as long as the page. */

import { readGame, readSummaries, removeGames, writeGames } from "./database.js";
import { withSummary } from "./format.js";

/** @import { GameSummary, StoredGame } from "./format.js" */
/** @typedef {"storage_full" | "storage_blocked"} StorageFault */

/** @type {Map<string, StoredGame>} */
const unsaved = new Map();
/** @type {StorageFault | null} */
let lastFault = null;
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/**
 * For a change that reads before it writes: a check, a review and an import may end at once.
 * @template Result
 * @param {() => Promise<Result>} change
 */
export function inTurn(change) {
  const done = lastChange.then(change);
  lastChange = done.catch(() => {});
  return done;
}

/** @param {unknown} error */
export function storageFault(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "storage_full" : "storage_blocked";
}

/**
 * Newest first, and why some of them will be gone after a reload, if they will.
 * @returns {Promise<{ games: GameSummary[], fault: StorageFault | null }>}
 */
export async function listGames() {
  let fault = unsaved.size > 0 ? lastFault : null;
  const saved = await readSummaries().catch((error) => {
    fault = storageFault(error);
    return [];
  });
  const games = [...saved.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  return { games: games.sort((one, other) => other.finished_at - one.finished_at), fault };
}

/** @param {string} id */
export async function findGame(id) {
  return unsaved.get(id) ?? (await readGame(id).catch(() => null));
}

/**
 * Never drops an older game to make room.
 * @param {StoredGame} game
 * @returns {Promise<StorageFault | null>}
 */
export async function keepGame(game) {
  try {
    await writeGames([game]);
    unsaved.delete(game.id);
    return null;
  } catch (error) {
    unsaved.set(game.id, game);
    lastFault = storageFault(error);
    return lastFault;
  }
}

/**
 * Stores the changes too, unless the game has been deleted or replaced meanwhile.
 * @param {StoredGame} game
 * @param {Partial<StoredGame>} changes
 */
export function amendGame(game, changes) {
  return inTurn(async () => {
    const kept = await findGame(game.id);
    const isKept = kept && JSON.stringify(kept.record) === JSON.stringify(game.record);
    const amended = await withSummary({ ...(isKept ? kept : game), ...changes });
    if (isKept) await keepGame(amended);
    return amended;
  });
}

/** @param {string[]} ids */
export function deleteGames(ids) {
  return inTurn(async () => {
    for (const id of ids) unsaved.delete(id);
    await removeGames(ids).catch((error) => {
      if (lastFault !== "storage_blocked") throw error;
    });
    for (const game of unsaved.values()) await keepGame(game);
  });
}
