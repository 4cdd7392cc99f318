/** Every kept game gets its check: at once if the server answers, and otherwise later. */

import { askPatiently } from "../advice/waiting.js";
import { ApiError } from "../core/api.js";
import { askServer, judge } from "../fairness/check.js";
import { cameFromTable } from "./kept-once.js";
import { amendGame, findGame, listGames } from "./store.js";

/** @import { Findings, StoredGame } from "./format.js" */

/** @param {Findings} game */
export function isUnchecked({ check }) {
  return !check || check.verdict === "unchecked";
}

/**
 * @param {StoredGame} game
 * @returns {Promise<{ game: StoredGame, outage: ApiError | null }>}
 */
export async function checkGame(game) {
  if (!isUnchecked(game)) return { game, outage: null };
  const answer = await askServer(game.record);
  const original = cameFromTable(game) ? game : null;
  // What came from a file is kept as the server read it, since that is what was checked.
  const record = original || answer instanceof ApiError ? game.record : answer.record;
  const { check, seen, witness } = judge(record, answer, original);
  const checked = await amendGame(game, {
    record,
    check,
    seen,
    witness: seen ? witness : game.witness,
    own_review: game.own_review ?? Boolean(original && game.review),
  });
  return { game: checked, outage: isOutage(answer) ? answer : null };
}

/**
 * @param {unknown} answer
 * @returns {answer is ApiError}
 */
export function isOutage(answer) {
  return answer instanceof ApiError && ![413, 422].includes(answer.status);
}

/**
 * Asks until the server answers. Once `signal` is aborted it never settles.
 * @param {StoredGame} game
 * @param {AbortSignal} signal
 */
export function checkPatiently(game, signal) {
  async function attempt() {
    const { game: checked, outage } = await checkGame(game);
    if (outage) throw outage;
    return checked;
  }
  return askPatiently(attempt, () => {}, signal);
}

/** Newest first. Rejects with the first outage. */
export async function checkWaitingGames() {
  for (const { id } of (await listGames()).games.filter(isUnchecked)) {
    const game = await findGame(id);
    // One that cannot even be judged stays unchecked, and must not hold up the rest.
    const outcome = game && (await checkGame(game).catch(() => null));
    if (outcome?.outage) throw outcome.outage;
  }
}
