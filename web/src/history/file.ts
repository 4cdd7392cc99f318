/** The history as a file: writing one, and reading what games a file claims to hold. */

import { ApiError } from "../api/http";
import { download } from "../ui/download";
import { carriedDays } from "./days";
import type { Details } from "./game";
import { carriedPuzzles } from "./puzzles";
import { gamesInBatches, listGames } from "./store";
import { allTries } from "./tries";

/** Nothing of it is known to be true, or even well formed. */
export type Claim = Pick<Details, "record"> &
  Partial<Details & { seats: number[]; practice: unknown }>;
type Claims = { games: Claim[]; values?: Record<string, unknown> };

const FORMAT = "yatzy-history";
const VERSION = 2;
const MOST_MEGABYTES = 256;
/** A review is some 30 times its record's size, and can be worked out again from it. */
const MOST_REVIEWS = 50;
/** The small values that travel with the games. */
const CARRIED = { days: carriedDays, puzzles: carriedPuzzles };

export function refusal(code: string, details?: Record<string, unknown>) {
  return new ApiError({ code, details });
}

export async function exportHistory(onShare?: (share: number) => void) {
  const [{ games }, tries] = [await listGames(), await allTries()];
  const lines: string[] = [];
  for await (const batch of gamesInBatches(games.map(({ id }) => id))) {
    onShare?.(lines.length / games.length);
    for (const { id, record, family, seats, witness, review: kept } of batch) {
      const review = lines.length < MOST_REVIEWS ? kept : null;
      const game = { record, family, seats, witness, review, practice: tries.get(id) };
      lines.push(`${lines.length ? "," : ""}\n${JSON.stringify({ game })}`);
    }
  }
  const carried = Object.entries(CARRIED).map(([key, value]) => [key, value.read()]);
  const values = JSON.stringify(Object.fromEntries(carried));
  const head = `{"format":"${FORMAT}","version":${VERSION},"values":${values},"games":[`;
  download(`${FORMAT}-${new Date().toISOString().slice(0, 10)}.json`, [head, ...lines, "\n]}\n"]);
}

export function takeValues({ values }: Claims) {
  for (const [key, value] of Object.entries(CARRIED)) {
    try {
      if (values?.[key] !== undefined) value.merge(values[key]);
    } catch {
      // The games are stored by now, and a damaged value must not say otherwise.
    }
  }
}

/** Takes an exported history, or one game's record. */
export async function readClaims(file: Blob): Promise<Claims> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw refusal("file_too_large", { limit: MOST_MEGABYTES });
  }
  const text = (await textOf(file)).trim();
  const content = parse(text);
  // A byte that is no letter is read as a longer sign, and a misread name makes another game.
  if (content && new Blob([text]).size > file.size) throw refusal("file_encoding");
  if (content?.format === FORMAT) {
    const { version, games, values } = content;
    if (version > VERSION) throw refusal("history_too_new", { version });
    if (![1, VERSION].includes(version) || !Array.isArray(games)) throw refusal("file_broken");
    const claims = games.map((entry) => ({ ...entry?.game, record: entry?.game?.record ?? {} }));
    return { games: claims, values };
  }
  if (!content && text.slice(0, 200).includes(FORMAT)) throw refusal("file_broken");
  // No other file leaves the device.
  if (!/yatzy.?record/i.test(text)) throw refusal("not_a_history");
  // The server reads a record as leniently as `yatzy verify` does, and says what is wrong with it.
  return { games: [{ record: content ?? text }] };
}

function parse(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Unlike `file.text()`, a FileReader heeds a byte order mark. */
function textOf(file: Blob) {
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });
}
