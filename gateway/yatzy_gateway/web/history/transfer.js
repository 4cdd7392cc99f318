/** The history as a file, out and in. An import stores all of its games or none. */

import { hasPart } from "../advice/families.js";
import { ApiError } from "../core/api.js";
import { ruleSets } from "../core/catalogue.js";
import { writeGames } from "./database.js";
import { download } from "./download.js";
import { digestOf, withSummary } from "./format.js";
import { requestReview } from "./reviews.js";
import { findGame, listGames, storageFault } from "./store.js";

/** @import { GameSummary, Kept, StoredGame } from "./format.js" */

const FORMAT = "yatzy-history";
const VERSION = 1;
const RECORD_FORMAT = "yatzy-record";
const MOST_MEGABYTES = 256;
/** The server has found the record sound when it gives one of these in place of a review. */
const SOUND_BUT_UNREVIEWED = ["not_ready", "not_offered"];

/**
 * @param {string} code
 * @param {Record<string, any>} [details]
 */
function refusal(code, details) {
  return new ApiError({ code, details });
}

export async function exportHistory() {
  const lines = [];
  for (const { id } of (await listGames()).games) {
    const found = await findGame(id);
    if (!found) continue;
    const { record, family, seats, witness, review } = found;
    const game = { record, family, seats, witness, review };
    lines.push(`${lines.length ? "," : ""}\n${JSON.stringify({ sha256: digestOf(game), game })}`);
  }
  const name = `${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, [`{"format":"${FORMAT}","version":${VERSION},"games":[`, ...lines, "\n]}\n"]);
}

/**
 * Takes an exported history, or one game's record. A game that is already here stays as it is.
 * @param {File} file
 * @returns {Promise<{ added: number, known: number }>} rejects with an ApiError, whose
 *   `details.game` counts from 1 where one game of a history is at fault
 */
export async function importFile(file) {
  const content = await readJson(file);
  const { games: present } = await listGames();
  const games =
    content?.format === RECORD_FORMAT
      ? [await fromRecord(content, present)]
      : await fromHistory(content, present);
  const fresh = new Map(games.map((game) => [game.id, game]));
  for (const { id } of present) fresh.delete(id);
  await writeGames([...fresh.values()]).catch((error) => {
    throw refusal(storageFault(error));
  });
  return { added: fresh.size, known: games.length - fresh.size };
}

/** @param {File} file */
async function readJson(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw refusal("file_too_large", { limit: MOST_MEGABYTES });
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  try {
    return JSON.parse(text);
  } catch {
    const isOurs = [FORMAT, RECORD_FORMAT].some((name) => text.slice(0, 200).includes(name));
    throw refusal(isOurs ? "file_broken" : "not_a_history");
  }
}

/**
 * An editor may have saved the file as UTF-16, or in the old Windows encoding.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {any} content
 * @param {GameSummary[]} present
 */
async function fromHistory(content, present) {
  if (content?.format !== FORMAT) throw refusal("not_a_history");
  if (content.version > VERSION) throw refusal("history_too_new", { version: content.version });
  if (content.version !== VERSION || !Array.isArray(content.games)) throw refusal("file_broken");
  const games = [];
  for (const [index, entry] of content.games.entries()) {
    try {
      // An unchanged game was judged when it was played. An edited one goes before the server.
      const isUnchanged = entry.sha256 === digestOf(entry.game);
      const { record, seats } = entry.game;
      games.push(await (isUnchanged ? summarize(entry.game) : fromRecord(record, present, seats)));
    } catch (error) {
      const { code, details, status } =
        error instanceof ApiError ? error : refusal("record_damaged");
      throw new ApiError({
        code,
        status,
        details: { field: "record", ...details, game: index + 1 },
      });
    }
  }
  return games;
}

/**
 * @param {any} record
 * @param {GameSummary[]} present
 * @param {number[]} [seats]
 */
async function fromRecord(record, present, seats) {
  const review = await requestReview(record).catch((error) => {
    if (SOUND_BUT_UNREVIEWED.includes(error.code)) return null;
    throw error;
  });
  const rules = (await ruleSets()).find(({ name }) => name === (review ?? record).rules);
  if (!rules) throw refusal("record_damaged", { field: "rules" });
  const { family } = rules;
  // The server reads a record in which these are left out.
  const whole = { finished_at: 0, settings: {}, fairness: null, set_up: [], ...record };
  return summarize({
    record: { ...whole, rules: rules.name },
    family,
    seats: seats ?? likelySeats(record.players, present),
    witness: null,
    review: hasPart(family, "review") ? review : null,
  });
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

/**
 * The list of games must be able to draw whatever is stored.
 * @param {Kept} kept
 * @returns {Promise<StoredGame>}
 */
async function summarize(kept) {
  const game = await withSummary(kept);
  const { id, rules, settings, players, seats } = game;
  const isSound =
    /^[0-9a-f]{16}$/i.test(id) &&
    typeof rules === "string" &&
    settings instanceof Object &&
    Number.isFinite(new Date(game.finished_at).getTime()) &&
    players.every(({ name, total }) => typeof name === "string" && Number.isFinite(total)) &&
    seats.every((seat) => Number.isInteger(seat) && seat in players);
  if (!isSound) throw refusal("record_damaged", { field: "record" });
  return game;
}
