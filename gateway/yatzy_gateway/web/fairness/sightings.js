/** The finished games that this device saw, in outline. They outlast a game that is deleted. */

import { stored } from "../core/storage.js";
import { digestOf } from "./sha256.js";

/** @import { GameRecord } from "../history/format.js" */
/**
 * @typedef {object} Outline
 * @property {string} commitment
 * @property {string} digest of all but the settings
 * @property {GameRecord["settings"][]} settings at the start, and after each change
 */

const MOST_KEPT = 100;

const kept = stored("seen-games", 1, /** @type {Outline[]} */ ([]));

/**
 * @param {GameRecord} record as a table gives it, or as the server has read it
 * @returns {Outline}
 */
export function outlineOf(record) {
  const { fairness, steps } = record;
  const digest = digestOf([
    [record.table, record.game_number, record.started_at, record.finished_at],
    [record.rules, record.first, record.set_up],
    record.players.map(({ name, bot, total, place }) => [name, bot, total, place]),
    [fairness?.secret, fairness?.contributions?.map(({ name, value }) => [name, value])],
    steps.map(({ seat, move, chance, by }) => [seat, move, chance, by]),
  ]);
  const settings = [record, ...steps].flatMap((each) => (each.settings ? [each.settings] : []));
  return { commitment: fairness?.commitment ?? "", digest, settings };
}

/**
 * A later release reads a record with the settings that it has added, so those are passed over.
 * @param {Outline} earlier
 * @param {GameRecord} record
 */
export function isSameGame(earlier, record) {
  const { commitment, digest, settings } = outlineOf(record);
  return (
    commitment === earlier.commitment &&
    digest === earlier.digest &&
    earlier.settings.every((each, at) =>
      Object.entries(each).every(([name, value]) => settings[at]?.[name] === value),
    )
  );
}

/** @param {GameRecord} record straight from its table */
export function noteSighting(record) {
  const outline = outlineOf(record);
  const others = kept.read().filter((each) => each?.commitment !== outline.commitment);
  kept.write([...others, outline].slice(-MOST_KEPT));
}

/** @param {string} commitment */
export function findSighting(commitment) {
  return kept.read().find((each) => each?.commitment === commitment) ?? null;
}
