/** A finished game as the device keeps it. docs/history.md describes the format. */

import { loadPart } from "../advice/families.js";
import { sha256, toHex } from "../fairness/sha256.js";
import { byMeasure, EXACT, measuresOf } from "../review/measures.js";

/** @import { Review } from "../advice/interface.js" */
/** @import { SettingValue } from "../core/catalogue.js" */
/** @import { Witness } from "../fairness/witness.js" */

/** @typedef {{ roll?: number[], shuffle?: number[] }} Draw */
/** @typedef {{ name: string, bot: string | null, total: number, place: number }} Finisher */
/**
 * @typedef {object} GameRecord
 * @property {string} table
 * @property {number} game_number
 * @property {number} finished_at
 * @property {string} rules
 * @property {Record<string, SettingValue>} settings
 * @property {Finisher[]} players
 * @property {{ scheme: string, commitment: string, secret: string,
 *   contributions: { name: string, value: string }[] } | null} fairness
 * @property {Draw[]} set_up
 * @property {{ seat?: number, move?: string, chance?: Draw[], by?: string, settings?: object }[]} steps
 */
/**
 * What is kept of a game. All else about it is worked out from this.
 * @typedef {object} Kept
 * @property {GameRecord} record
 * @property {string} family
 * @property {number[]} seats those that sat at this device
 * @property {Witness | null} witness
 * @property {Review | null} review
 */
/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {number} finished_at
 * @property {string} rules
 * @property {string} family
 * @property {Record<string, SettingValue>} settings
 * @property {Finisher[]} players
 * @property {number[]} seats
 * @property {(number | null)[]} results by seat, where the game counts towards a personal best
 * @property {{ unit: import("../review/units.js").UnitName, bySeat: number[] } | null} losses once it is reviewed
 */
/** @typedef {GameSummary & Kept} StoredGame */

/** @param {unknown} value */
export function digestOf(value) {
  return toHex(sha256(new TextEncoder().encode(JSON.stringify(value))));
}

/**
 * The same on every device, so that a game imported twice is kept once.
 * @param {string} commitment
 */
export function gameId(commitment) {
  return commitment.slice(0, 16);
}

/**
 * @param {Kept} kept
 * @returns {Promise<StoredGame>}
 */
export async function withSummary({ record, family, seats, witness, review }) {
  const { finished_at: finishedAt, rules, settings, players, fairness, steps } = record;
  const best = await loadPart(family, "best");
  // A game is one's own best only under one set of rules, and with no move made by a stand-in.
  /** @param {number} seat */
  const counts = (seat) =>
    !steps.some((step) => step.settings || (step.seat === seat && step.by === "stand_in"));
  return {
    id: gameId(fairness?.commitment ?? digestOf(record)),
    finished_at: finishedAt,
    rules,
    family,
    settings,
    players,
    seats,
    results: players.map((_, seat) => (best && counts(seat) ? best.result(record, seat) : null)),
    losses: review && (await lossesIn(review, family)),
    record,
    witness,
    review,
  };
}

/**
 * Each player's own loss. A review that only stands in for the exact one gives none.
 * @param {Review} whole
 * @param {string} family
 */
async function lossesIn(whole, family) {
  const part = await loadPart(family, "review");
  const [measure] = measuresOf(whole);
  if (!part || (part.quickMeasure && measure !== EXACT)) return null;
  const review = byMeasure(whole, measure);
  const bySeat = review.players.map((player) => player.loss - (player.stand_in_loss ?? 0));
  return { unit: part.unit(review), bySeat };
}
