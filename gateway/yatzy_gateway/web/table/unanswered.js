/** A move that has no answer yet. It outlasts the page, since the page has promised to send it. */

import { stored } from "../core/storage.js";

/**
 * @typedef {object} SentMove
 * @property {string} code
 * @property {string} id a repeat with it changes nothing, and is told that the move was made
 * @property {string} move
 * @property {number} version
 * @property {string} position what the move was made on
 */

const MOST_TABLES = 10;

const moves = stored("unanswered-moves", 1, /** @type {SentMove[]} */ ([]));

/** @param {string} code */
export function unansweredMove(code) {
  return moves.read().find((sent) => sent?.code === code);
}

/** @param {SentMove} sent */
export function keepMove(sent) {
  moves.write([sent, ...atOtherTables(sent.code)].slice(0, MOST_TABLES));
}

/** @param {string} code */
export function forgetMove(code) {
  moves.write(atOtherTables(code));
}

/** @param {string} code */
function atOtherTables(code) {
  return moves.read().filter((sent) => sent?.code !== code);
}
