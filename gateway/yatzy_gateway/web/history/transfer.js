/** A file's games: checking them, and taking them in. An import stores all of them or none. */

import { ApiError } from "../core/api.js";
import { ruleSets } from "../core/catalogue.js";
import { askServer, judge } from "../fairness/check.js";
import { checkGame, isOutage } from "./checking.js";
import { writeGames } from "./database.js";
import { readClaims, refusal } from "./file.js";
import { recordId, withSummary } from "./format.js";
import { findGame, inTurn, listGames, storageFault } from "./store.js";
import { meet } from "./versions.js";

/** @import { Answer } from "../fairness/check.js" */
/** @import { Claim } from "./file.js" */
/** @import { GameSummary, StoredGame } from "./format.js" */
/** @import { Arrival } from "./versions.js" */
/** @typedef {(number: number, all: number) => void} OnGame */

/**
 * What an import would do, with nothing stored.
 * @param {File} file
 * @param {OnGame} onGame
 * @returns {Promise<Arrival[]>} rejects with an ApiError, whose `details.game` counts from 1 where
 *   one game of several cannot be read
 */
export async function checkFile(file, onGame) {
  return meetAll(await readGames(file, onGame));
}

/** @type {typeof checkFile} */
export async function importFile(file, onGame) {
  const games = await readGames(file, onGame);
  return inTurn(async () => {
    const arrivals = await meetAll(games);
    const taken = arrivals.filter(({ fate }) => fate === "added" || fate === "replaced");
    await store(taken.map(({ game }) => game));
    return arrivals;
  });
}

/**
 * When nothing can tell two versions apart, the reader may.
 * @param {StoredGame} game
 */
export function preferVersion(game) {
  // The next look at the history checks it again, now without its rival.
  return inTurn(() => store([{ ...game, check: undefined }]));
}

/** @param {StoredGame[]} games */
function store(games) {
  return writeGames(games).catch((error) => {
    throw refusal(storageFault(error));
  });
}

/** @param {StoredGame[]} games */
async function meetAll(games) {
  /** @type {Map<string, StoredGame>} */
  const taken = new Map();
  const arrivals = [];
  for (const game of games) {
    const arrival = meet(game, taken.get(game.id) ?? (await findGame(game.id)));
    if (["added", "replaced"].includes(arrival.fate)) taken.set(game.id, game);
    arrivals.push(arrival);
  }
  return arrivals;
}

/**
 * @param {File} file
 * @param {OnGame} onGame
 */
async function readGames(file, onGame) {
  const claims = await readClaims(file);
  const { games: present } = await listGames();
  const games = [];
  /** @type {ApiError | null} */
  let outage = null;
  for (const [index, claim] of claims.entries()) {
    onGame(index + 1, claims.length);
    // After an outage the rest go unchecked for now, and need not each wait for it.
    /** @type {Answer | ApiError} */
    const answer = outage ?? (await askServer(claim.record));
    if (isOutage(answer)) outage = answer;
    try {
      if (answer instanceof ApiError && !outage) throw answer;
      games.push(await judged(claim, answer, present));
    } catch (error) {
      const { code, details, status } =
        error instanceof ApiError ? error : (outage ?? refusal("record_damaged"));
      const game = claims.length > 1 ? index + 1 : null;
      throw new ApiError({ code, status, details: { field: "record", ...details, game } });
    }
  }
  return games;
}

/**
 * @param {Claim} claim
 * @param {Answer | ApiError} answer
 * @param {GameSummary[]} present
 */
async function judged(claim, answer, present) {
  const record = answer instanceof ApiError ? claim.record : answer.record;
  const family = (await ruleSets()).find(({ name }) => name === record.rules)?.family ?? "";
  const kept = await findGame(recordId(record));
  const held = kept && (isOutage(answer) ? kept : (await checkGame(kept)).game);
  const { check, seen, witness } = judge(record, answer, held?.seen ? held : null);
  const game = await withSummary({
    record,
    family,
    seats: claim.seats ?? likelySeats(record.players, present),
    // A file's witness and review are carried along for the next export, but prove nothing.
    witness: seen ? witness : (claim.witness ?? null),
    review: claim.review ?? null,
    check,
    seen,
    own_review: false,
  });
  if (!canBeListed(game)) throw new TypeError("the game cannot be listed");
  return game;
}

/**
 * A record does not say whose device this is: take the names that have played here, or else the
 * only person.
 * @param {import("./format.js").Finisher[]} players
 * @param {GameSummary[]} present
 */
function likelySeats(players, present) {
  const names = present.flatMap((game) => game.seats.map((seat) => game.players[seat].name));
  const people = [...players.keys()].filter((seat) => !players[seat].bot);
  return people.length === 1 ? people : people.filter((seat) => names.includes(players[seat].name));
}

/** @param {StoredGame} game */
function canBeListed({ id, family, settings, players, seats, finished_at: finishedAt }) {
  return (
    /^[0-9a-f]{16}$/.test(id) &&
    family !== "" &&
    settings instanceof Object &&
    Number.isFinite(new Date(finishedAt).getTime()) &&
    players.every(({ name, total }) => typeof name === "string" && Number.isFinite(total)) &&
    seats.every((seat) => Number.isInteger(seat) && seat in players)
  );
}
