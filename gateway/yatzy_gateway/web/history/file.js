/** The history as a file: writing one, and reading what games a file claims to hold. */

import { ApiError } from "../core/api.js";
import { digestOf } from "../fairness/sha256.js";
import { download } from "./download.js";
import { findGame, listGames } from "./store.js";

/**
 * Nothing of it is known to be true, or even well formed.
 * @typedef {{ record: any, seats?: any, witness?: any, review?: any }} Claim
 */

const FORMAT = "yatzy-history";
const VERSION = 1;
const RECORD_FORMAT = /yatzy.?record/i;
const MOST_MEGABYTES = 256;

/**
 * @param {string} code
 * @param {Record<string, any>} [details]
 */
export function refusal(code, details) {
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
 * Takes an exported history, or one game's record.
 * @param {File} file
 * @returns {Promise<Claim[]>}
 */
export async function readClaims(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw refusal("file_too_large", { limit: MOST_MEGABYTES });
  const text = decode(new Uint8Array(await file.arrayBuffer())).trim();
  const content = parse(text);
  if (content?.format === FORMAT) return gamesIn(content);
  if (!content && text.slice(0, 200).includes(FORMAT)) throw refusal("file_broken");
  // No other file leaves the device.
  if (!RECORD_FORMAT.test(text)) throw refusal("not_a_history");
  // The server reads a record as leniently as `yatzy verify` does, and says what is wrong with it.
  return [{ record: content ?? text }];
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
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
 * @param {{ version: number, games: unknown }} history
 * @returns {Claim[]}
 */
function gamesIn({ version, games }) {
  if (version > VERSION) throw refusal("history_too_new", { version });
  if (version !== VERSION || !Array.isArray(games)) throw refusal("file_broken");
  return games.map((entry) => ({ ...entry?.game, record: entry?.game?.record ?? {} }));
}
