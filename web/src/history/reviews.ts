/** Reviews are computed by the server on request, and kept here alone. */

import { type ApiError, api } from "../api/http";
import type { Review } from "../coach/parts";
import { hasPart } from "../games/registry";
import { outageIn } from "./checking";
import type { GameSummary, StoredGame } from "./game";
import { amendGame, findGame } from "./store";

export async function keepReview(game: StoredGame, measure = "") {
  const review = await api<Review>(`/review?measure=${measure}`, { body: game.record });
  await amendGame(game, { review, own_review: true });
  return review;
}

/** Perfect play for the game's rules is not worked out, or not yet. */
export function lacksTable({ code }: ApiError) {
  return ["not_ready", "not_offered"].includes(code);
}

/** A file's review may be forged, so it does not do. */
export function awaitsReview(game: GameSummary) {
  return !game.own_review && hasPart(game.family, "review");
}

/** Asks once, for a game that is kept. Gives the outage, if there is one. */
export async function reviewIfWaiting(id: string) {
  const game = await findGame(id);
  return outageIn(game && awaitsReview(game) && (await keepReview(game).catch((error) => error)));
}
