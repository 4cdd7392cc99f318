/** The finished games that this device saw, in outline. They outlast a game that is deleted. */

import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Api, GameRecord, Settings } from "../api/types";
import { stored } from "../ui/storage";
import { hasSharedDice } from "./draws";

/**
 * `commitment` is the game's key. `digest` is of all but the settings, which are those at the start
 * and after each change.
 */
type Outline = { commitment: string; digest: string; settings: Settings[] };

const MOST_KEPT = 100;

const kept = stored<Outline[]>("seen-games", 1, []);

export function digestOf(value: unknown) {
  return bytesToHex(sha256(JSON.stringify(value)));
}

/**
 * For a game with real or shared dice, which has no commitment of its own. With the time, a code or
 * a number that is used again is another game.
 */
export function tableKey(game: Pick<GameRecord, "table" | "game_number" | "finished_at">) {
  return digestOf(["real", game.table, game.game_number, game.finished_at]);
}

/** What all versions of one game have in common. */
export function keyOf(record: GameRecord) {
  return record.dice === "real" || hasSharedDice(record)
    ? tableKey(record)
    : record.fairness?.commitment;
}

/** The settings at the start, and after each change. */
export function settingsThrough(record: GameRecord) {
  return [record, ...record.steps].flatMap((each) => ("settings" in each ? [each.settings] : []));
}

/** Of a record as a table gives it, or as the server has read it. */
export function outlineOf(record: GameRecord): Outline {
  const { fairness } = record;
  const steps: Partial<Api["Move"] & Api["RuleChange"]>[] = record.steps;
  // A day's secret comes later, and it is the same game then.
  const proof = record.day ? [fairness?.commitment, record.day] : fairness?.secret;
  const digest = digestOf([
    [record.table, record.game_number, record.started_at, record.finished_at],
    // Without a draw, the digest is the one that devices have kept from earlier releases.
    [record.rules, record.first, record.set_up, ...(record.first_drawn ? [true] : [])],
    record.players.map(({ name, bot, total, place }) => [name, bot, total, place]),
    [proof, fairness?.contributions?.map(({ name, value }) => [name, value])],
    steps.map(({ seat, move, chance, by }) => [seat, move, chance, by]),
  ]);
  return { commitment: keyOf(record) ?? "", digest, settings: settingsThrough(record) };
}

/** A later release reads a record with the settings that it has added, so those are passed over. */
export function isSameGame(earlier: Outline, record: GameRecord) {
  const { commitment, digest, settings } = outlineOf(record);
  return (
    commitment === earlier.commitment &&
    digest === earlier.digest &&
    earlier.settings.every((each, at) =>
      Object.entries(each).every(([name, value]) => settings[at]?.[name] === value),
    )
  );
}

/** Of a record straight from its table. */
export function noteSighting(record: GameRecord) {
  const outline = outlineOf(record);
  const others = kept.read().filter((each) => each?.commitment !== outline.commitment);
  kept.write([...others, outline].slice(-MOST_KEPT));
}

export function sightingOf(record: GameRecord) {
  const key = keyOf(record) ?? "";
  return kept.read().find((each) => each?.commitment === key);
}
