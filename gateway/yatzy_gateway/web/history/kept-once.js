/** The games that were kept from a table, so that one which is deleted does not come back. */

import { stored } from "../core/storage.js";

const MOST_REMEMBERED = 100;

const ids = stored("kept-games", 1, /** @type {string[]} */ ([]));

/** @param {string} id */
export function wasKeptOnce(id) {
  return ids.read().includes(id);
}

/** @param {string} id */
export function noteKept(id) {
  if (!wasKeptOnce(id)) ids.write([...ids.read(), id].slice(-MOST_REMEMBERED));
}

/**
 * Earlier releases did not note it. An export carries the witness, but not this list.
 * @param {import("./format.js").StoredGame} game
 */
export function cameFromTable({ id, seen, witness }) {
  return seen ?? (Boolean(witness) && (wasKeptOnce(id) || ids.read().length >= MOST_REMEMBERED));
}
