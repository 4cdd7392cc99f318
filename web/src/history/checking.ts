/** Every kept game gets its check: at once if the server answers, and otherwise later. */

import { ApiError } from "../api/http";
import type { GameRecord } from "../api/types";
import { askServer, judge } from "../fairness/check";
import { askPatiently } from "../site/patience";
import { type GameSummary, isUnchecked, type StoredGame } from "./game";
import { cameFromTable } from "./kept-once";
import { amendGame, findGame, listGames } from "./store";

/** As against a refusal of the record itself. */
export function outageIn(answer: unknown) {
  return answer instanceof ApiError && ![413, 422].includes(answer.status) ? answer : null;
}

export function waitsForDay({ check }: GameSummary) {
  return check?.verdict === "waiting";
}

function needsCheck(game: GameSummary) {
  return isUnchecked(game) || waitsForDay(game);
}

/** The server adds a day's secret once it is out. */
function withSecretOf({ fairness: later }: GameRecord, record: GameRecord): GameRecord {
  const { fairness } = record;
  if (!fairness || fairness.secret || !later) return record;
  return { ...record, fairness: { ...fairness, secret: later.secret } };
}

export async function checkGame(game: StoredGame) {
  if (!needsCheck(game)) return { game, outage: null };
  const answer = await askServer(game.record);
  if (waitsForDay(game) && outageIn(answer)) return { game, outage: null };
  const original = cameFromTable(game) ? game : null;
  // What came from a file is kept as the server read it, since that is what was checked.
  const read = answer instanceof ApiError ? game.record : answer.record;
  const record = original ? withSecretOf(read, game.record) : read;
  const { check, seen, witness } = judge(record, answer, original);
  const checked = await amendGame(game, {
    record,
    check,
    seen,
    witness: seen ? witness : game.witness,
    // Earlier releases did not note whose the review was.
    ...(game.own_review === undefined && { own_review: Boolean(original && game.review) }),
  });
  return { game: checked, outage: outageIn(answer) };
}

/** Asks until the server answers. Once `signal` is aborted it never settles. */
export function checkPatiently(game: StoredGame, signal: AbortSignal) {
  async function attempt() {
    const { game: checked, outage } = await checkGame(game);
    if (outage) throw outage;
    return checked;
  }
  return askPatiently(attempt, signal).catch(() => game);
}

/** Newest first. Rejects with the first outage. */
export async function checkRemainingGames(isWanted = needsCheck) {
  for (const { id } of (await listGames()).games.filter(isWanted)) {
    const game = await findGame(id);
    // One that cannot even be judged stays unchecked, and must not hold up the rest.
    const outcome = game && (await checkGame(game).catch(() => null));
    if (outcome?.outage) throw outcome.outage;
  }
}
