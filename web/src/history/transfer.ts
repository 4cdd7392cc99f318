/** A file's games: checking them, and taking them in. An import stores all of them or none. */

import { ApiError, pause } from "../api/http";
import type { GameRecord } from "../api/types";
import { type Answer, askServer, judge } from "../fairness/check";
import { checkGame, outageIn } from "./checking";
import { writeGames } from "./database";
import { type Claim, readClaims, refusal, takeValues } from "./file";
import { familyOf, type GameSummary, recordId, type StoredGame, withSummary } from "./game";
import {
  findGame,
  importsUnderWay,
  inTurn,
  listGames,
  storageFault,
  tellOfAddedGames,
} from "./store";
import { allTries, claimedTries, forgetUnsavedTries, type GameTries, merged } from "./tries";
import { type Arrival, meet } from "./versions";

type OnGame = (number: number, all: number) => void;

/** The rest of an import is checked afterwards. All phones in a home share one allowance. */
const CHECKED_AT_ONCE = 100;
const DEFERRED = new ApiError({ code: "too_fast", status: 429 });
/** So often the page gets to draw, while no request lets it. */
const GAMES_A_FRAME = 50;

/**
 * What an import would do, with nothing stored. Rejects with an ApiError, whose `details.game`
 * counts from 1 where one game of several cannot be read.
 */
export async function checkFile(file: Blob, onGame: OnGame) {
  const claims = await readClaims(file);
  return (await meetAll(await readGames(claims.games, onGame, Infinity))).arrivals;
}

export function importFile(file: Blob, onGame: OnGame) {
  importsUnderWay.value++;
  return takeIn(file, onGame).finally(() => importsUnderWay.value--);
}

async function takeIn(file: Blob, onGame: OnGame) {
  const claims = await readClaims(file);
  const games = await readGames(claims.games, onGame, CHECKED_AT_ONCE);
  return inTurn(async () => {
    const { arrivals, taken } = await meetAll(games);
    const tries = await triesAfter(arrivals, claims.games);
    await store([...taken.values()], tries);
    for (const { id } of tries) forgetUnsavedTries(id);
    takeValues(claims);
    return arrivals;
  });
}

/** The practice of a game that is left out was of other positions. */
async function triesAfter(arrivals: Arrival[], claims: Claim[]): Promise<GameTries[]> {
  const held = await allTries();
  return arrivals.flatMap(({ game: { id }, fate }, at) => {
    const claimed = fate === "left_out" ? [] : claimedTries(claims[at].practice);
    return claimed.length > 0 ? { id, tries: merged(held.get(id) ?? [], claimed) } : [];
  });
}

/** When nothing can tell two versions apart, the reader may. */
export function preferVersion(game: StoredGame) {
  // The next look at the history checks it again, now without its rival.
  return inTurn(() => store([{ ...game, check: undefined }]));
}

function store(games: StoredGame[], tries: GameTries[] = []) {
  return writeGames(games, tries).then(tellOfAddedGames, (error) => {
    throw refusal(storageFault(error));
  });
}

/** Asking the database for each game that it does not have would take much of an import's time. */
async function gamesById() {
  return new Map((await listGames()).games.map((game) => [game.id, game]));
}

async function meetAll(games: StoredGame[]) {
  const present = await gamesById();
  const taken = new Map<string, StoredGame>();
  const arrivals: Arrival[] = [];
  for (const game of games) {
    const held = taken.get(game.id) ?? (present.has(game.id) ? await findGame(game.id) : null);
    const arrival = meet(game, held);
    if (["added", "replaced"].includes(arrival.fate)) taken.set(game.id, game);
    arrivals.push(arrival);
  }
  return { arrivals, taken };
}

async function readGames(claims: Claim[], onGame: OnGame, mostChecked: number) {
  const present = await gamesById();
  const games = [];
  let outage: ApiError | null = null;
  for (const [index, claim] of claims.entries()) {
    onGame(index + 1, claims.length);
    if (index % GAMES_A_FRAME === GAMES_A_FRAME - 1) await pause(0);
    // After an outage the rest go unchecked for now, and need not each wait for it.
    const isAsked: boolean = !outage && index < mostChecked;
    const answer: Answer = isAsked ? await askServer(claim.record) : (outage ?? DEFERRED);
    if (isAsked) outage = outageIn(answer);
    try {
      if (answer instanceof ApiError && !outageIn(answer)) throw answer;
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

async function judged(claim: Claim, answer: Answer, present: Map<string, GameSummary>) {
  const record = answer instanceof ApiError ? claim.record : answer.record;
  const id = recordId(record);
  const kept = present.has(id) ? await findGame(id) : null;
  const held = kept && (outageIn(answer) ? kept : (await checkGame(kept)).game);
  const { check, seen, witness } = judge(record, answer, held?.seen ? held : null);
  const game = await withSummary({
    record,
    family: await familyOf(record),
    seats: claim.seats ?? likelySeats(record, [...present.values()]),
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

/** A record does not say whose device this is: take the only person, or the names known here. */
function likelySeats({ players }: GameRecord, present: GameSummary[]) {
  const names = present.flatMap((game) => game.seats.map((seat) => game.players[seat].name));
  const people = [...players.keys()].filter((seat) => !players[seat].bot);
  return people.length === 1 ? people : people.filter((seat) => names.includes(players[seat].name));
}

function canBeListed({ id, family, settings, players, seats, finished_at }: StoredGame) {
  return (
    /^[0-9a-f]{16}$/.test(id) &&
    family !== "" &&
    settings instanceof Object &&
    Number.isFinite(new Date(finished_at).getTime()) &&
    players.every(({ name, total }) => typeof name === "string" && Number.isFinite(total)) &&
    seats.every((seat) => Number.isInteger(seat) && seat in players)
  );
}
