/** A finished game as the device keeps it. docs/history.md describes the format. */

import { loadPart } from "../advice/families.js";
import { digestOf } from "../fairness/sha256.js";
import { byMeasure, EXACT, measuresOf } from "../review/measures.js";

/** @import { Review } from "../advice/interface.js" */
/** @import { SettingValue } from "../core/catalogue.js" */
/** @import { Check } from "../fairness/check.js" */
/** @import { Witness } from "../fairness/witness.js" */

/** @typedef {{ roll?: number[], shuffle?: number[] }} Draw */
/** @typedef {{ name: string, bot: string | null, total: number, place: number }} Finisher */
/**
 * @typedef {object} GameRecord
 * @property {string} table
 * @property {number} game_number
 * @property {number} started_at
 * @property {number} finished_at
 * @property {string} rules
 * @property {Record<string, SettingValue>} settings
 * @property {Finisher[]} players
 * @property {number} first
 * @property {{ scheme: string, commitment: string, secret: string,
 *   contributions: { name: string, value: string }[] } | null} fairness
 * @property {Draw[]} set_up
 * @property {{ seat?: number, move?: string, chance?: Draw[], by?: string,
 *   settings?: Record<string, SettingValue> }[]} steps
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
 * What this device has found out for itself. It is never exported, and never read from a file.
 * Earlier releases kept none of it.
 * @typedef {object} Findings
 * @property {Check} [check]
 * @property {boolean} [seen] this device got just this record from the table
 * @property {boolean} [own_review] the server gave the review to this device
 */
/**
 * @typedef {object} Summed
 * @property {string} id
 * @property {number} finished_at
 * @property {string} rules
 * @property {string} family
 * @property {Record<string, SettingValue>} settings
 * @property {Finisher[]} players
 * @property {number[]} seats
 * @property {(number | null)[]} results by seat, where the play can be a personal best
 * @property {number[]} [helped] the seats for which a stand-in or the clock made a move
 * @property {{ unit: import("../review/units.js").UnitName, bySeat: (number | null)[] } | null}
 *   losses once it is reviewed
 */
/** @typedef {Summed & Findings} GameSummary */
/** @typedef {GameSummary & Kept} StoredGame */

/**
 * Only such a game has a part in bests and progress.
 * @param {Findings} game
 */
export function counts({ check }) {
  return check?.verdict === "passed";
}

/**
 * The same on every device, so that a game imported twice is kept once.
 * @param {string} commitment
 */
export function gameId(commitment) {
  return commitment.slice(0, 16);
}

/** @param {GameRecord} record */
export function recordId(record) {
  return gameId(record.fairness?.commitment ?? digestOf(record));
}

/**
 * @param {Kept & Findings & { id?: string }} game
 * @returns {Promise<StoredGame>}
 */
export async function withSummary(game) {
  const { record, family, review } = game;
  const { finished_at: finishedAt, rules, settings, players, steps } = record;
  const best = await loadPart(family, "best");
  const helped = [...players.keys()].filter((seat) =>
    steps.some((step) => step.seat === seat && step.by),
  );
  // A game is one's own best only under one set of rules, and with every move one's own.
  /** @param {number} seat */
  const mayBeBest = (seat) => !helped.includes(seat) && !steps.some((step) => step.settings);
  return {
    ...game,
    id: game.id ?? recordId(record),
    finished_at: finishedAt,
    rules,
    settings,
    players,
    helped,
    results: players.map((_, seat) => (best && mayBeBest(seat) ? best.result(record, seat) : null)),
    losses: review && game.own_review ? await lossesIn(review, family) : null,
  };
}

/**
 * Each player's own loss. A review that only stands in for the exact one gives none, and
 * neither does a seat for which a computer made most of the choices.
 * @param {Review} whole
 * @param {string} family
 */
async function lossesIn(whole, family) {
  const part = await loadPart(family, "review");
  const [measure] = measuresOf(whole);
  if (!part || (part.quickMeasure && measure !== EXACT)) return null;
  const review = byMeasure(whole, measure);
  const bySeat = review.players.map(({ choices, loss, stand_in_loss: standInLoss = 0 }) => {
    const madeByStandIn = choices.filter((choice) => choice.by_stand_in).length;
    return 2 * madeByStandIn > choices.length ? null : loss - standInLoss;
  });
  return { unit: part.unit(review), bySeat };
}
