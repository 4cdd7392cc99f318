/** What had no answer when its table was left. A move is still sent, and a change is told of. */

import { api } from "../core/api.js";
import { stored } from "../core/storage.js";
import { tokenFor } from "./memory.js";

/**
 * @typedef {object} SentMove
 * @property {string} code
 * @property {string} id a repeat with it changes nothing, and is told that the move was made
 * @property {string} move
 * @property {number} version
 * @property {string} position what the move was made on
 */

const MOST_TABLES = 10;
const RETRY_MS = 2000;

const moves = stored("unanswered-moves", 1, /** @type {SentMove[]} */ ([]));
const changedTables = stored("unanswered-changes", 1, /** @type {string[]} */ ([]));

/** @param {string} code */
export function unansweredMove(code) {
  return moves.read().find((sent) => sent?.code === code);
}

/** @param {SentMove} sent */
export function keepMove(sent) {
  const others = moves.read().filter((other) => other?.code !== sent.code);
  moves.write([sent, ...others].slice(0, MOST_TABLES));
}

/** @param {string} id */
export function forgetMove(id) {
  moves.write(moves.read().filter((sent) => sent?.id !== id));
}

/** @param {string} code */
export function hasUnansweredChange(code) {
  return changedTables.read().includes(code);
}

/**
 * A change names no version, so it is not safe to send much later.
 * @param {string} code
 * @param {boolean} isUnanswered
 */
export function noteChange(code, isUnanswered) {
  const others = changedTables.read().filter((other) => other !== code);
  changedTables.write([...(isUnanswered ? [code] : []), ...others].slice(0, MOST_TABLES));
}

/** From any page. A move that is refused stays, so that its table can say why. */
export async function sendMovesLeftBehind() {
  const refused = new Set();
  for (;;) {
    for (const { code, id, move, version } of moves.read().filter(Boolean)) {
      const token = tokenFor(code);
      if (!token || refused.has(id) || location.pathname === `/t/${code}`) continue;
      await api(`/tables/${code}/moves`, { token, body: { id, move, version } }).then(
        () => forgetMove(id),
        ({ status }) => status >= 400 && status < 429 && refused.add(id),
      );
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
