/** Reviews are computed by the server on request, and kept here alone. */

import { api } from "../core/api.js";
import { withSummary } from "./format.js";
import { findGame, keepGame } from "./store.js";

/**
 * @param {unknown} record
 * @param {string} [measure] the game's first measure if empty
 * @returns {Promise<import("../advice/interface.js").Review>}
 */
export function requestReview(record, measure = "") {
  return api(`/review?measure=${measure}`, { body: record });
}

/**
 * @param {import("./format.js").StoredGame} game
 * @param {string} [measure]
 */
export async function keepReview(game, measure) {
  const review = await requestReview(game.record, measure);
  const reviewed = await withSummary({ ...game, review });
  // The game may have been deleted meanwhile.
  if (await findGame(game.id)) await keepGame(reviewed);
  return review;
}
