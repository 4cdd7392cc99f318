/** Reviews are computed by the server on request, and kept here alone. */

import { hasPart } from "../advice/families.js";
import { api } from "../core/api.js";
import { isOutage } from "./checking.js";
import { counts } from "./format.js";
import { amendGame, findGame, listGames } from "./store.js";

/** @import { Review } from "../advice/interface.js" */

/** As many as the plot of progress shows of one game. */
const MOST_AT_A_VISIT = 50;

/**
 * @param {import("./format.js").StoredGame} game
 * @param {string} [measure] the game's first measure if empty
 * @returns {Promise<Review>}
 */
export async function keepReview(game, measure = "") {
  const review = await api(`/review?measure=${measure}`, { body: game.record });
  await amendGame(game, { review, own_review: true });
  return review;
}

/** A file's review may be forged, so the newest games that lack their own get it from the server. */
export async function reviewWaitingGames() {
  const waiting = (await listGames()).games.filter(
    (game) => counts(game) && !game.own_review && hasPart(game.family, "review"),
  );
  for (const { id } of waiting.slice(0, MOST_AT_A_VISIT)) {
    const game = await findGame(id);
    const answer = game && (await keepReview(game).catch((error) => error));
    if (isOutage(answer) && !["not_ready", "not_offered"].includes(answer.code)) return;
  }
}
