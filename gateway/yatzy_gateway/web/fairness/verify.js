/** Works out a record's dice and shuffles anew, by the scheme in docs/fair-dice.md. */

import { fromHex, hmacSha256, joinBytes, sha256, toHex } from "./sha256.js";

/** @import { GameRecord, Draw } from "../history/format.js" */
/** @import { Finding } from "./check.js" */
/** @import { Witness } from "./witness.js" */

const SCHEME = "hmac-sha256-1";
const KEY_LABEL = new TextEncoder().encode("yatzy-dice-1");

/**
 * @param {GameRecord} record
 * @param {Witness | null} witness what this device saw and added before the game
 * @returns {Finding[] | null} null for a record with no secret that this page can follow
 */
export function checkDice(record, witness) {
  const { fairness } = record;
  if (fairness?.scheme !== SCHEME) return null;
  const secret = fromHex(fairness.secret);
  const values = fairness.contributions.map(({ value }) => value);
  const key = gameKey(secret, values.map(fromHex));
  const draws = allDraws(record);
  const wrong = draws.findIndex((draw, number) => !follows(draw, drawBytes(key, number)));

  const isIncluded = values.includes(witness?.contribution ?? "");
  /** @type {(isTrue: boolean) => Finding["outcome"]} */
  const outcome = (isTrue) => (isTrue ? "passed" : "failed");
  return [
    {
      name: witness?.before === false ? "late_commitment" : "commitment",
      outcome: witness ? outcome(witness.commitment === fairness.commitment) : "unknown",
    },
    { name: "secret", outcome: outcome(toHex(sha256(secret)) === fairness.commitment) },
    {
      name: "contribution",
      outcome: isIncluded || witness?.accepted ? outcome(isIncluded) : "unknown",
    },
    { name: "draws", outcome: outcome(wrong < 0), values: { all: draws.length, at: wrong + 1 } },
  ];
}

/**
 * How often each face came, from 1 to 6, for one seat or for all.
 * @param {GameRecord} record
 * @param {number | null} seat
 */
export function faceCounts(record, seat) {
  const draws = seat === null ? allDraws(record) : seatDraws(record, seat);
  const faces = draws.flatMap((draw) => draw.roll ?? []);
  return [1, 2, 3, 4, 5, 6].map((face) => faces.filter((each) => each === face).length);
}

/** @param {GameRecord} record */
function allDraws({ set_up: setUp, steps }) {
  return [...setUp, ...steps.flatMap((step) => step.chance ?? [])];
}

/**
 * @param {GameRecord} record
 * @param {number} seat
 */
function seatDraws({ steps }, seat) {
  return steps.flatMap((step) => (step.seat === seat && step.chance) || []);
}

/**
 * @param {Uint8Array} secret
 * @param {Uint8Array[]} contributions
 */
function gameKey(secret, contributions) {
  const prefixed = contributions.flatMap((value) => [Uint8Array.of(value.length), value]);
  return hmacSha256(secret, joinBytes(KEY_LABEL, ...prefixed));
}

/**
 * @param {Uint8Array} key
 * @param {number} number
 * @returns {Generator<number, never>}
 */
function* drawBytes(key, number) {
  const counter = new DataView(new ArrayBuffer(8));
  counter.setUint32(0, number);
  for (let block = 0; ; block++) {
    counter.setUint32(4, block);
    yield* hmacSha256(key, new Uint8Array(counter.buffer));
  }
}

/**
 * Bytes past the last whole multiple of `bound` are skipped, as they would favour low results.
 * @param {number} bound at most 256
 * @param {Generator<number, never>} bytes
 */
function below(bound, bytes) {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - (256 % bound)) return byte % bound;
  }
}

/**
 * @param {Draw} draw
 * @param {Generator<number, never>} bytes
 */
function follows({ roll, shuffle = [] }, bytes) {
  if (roll) return roll.every((face) => face === 1 + below(6, bytes));
  if (shuffle.length > 256) return false;
  const order = shuffle.map((_, index) => index);
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = below(last + 1, bytes);
    [order[last], order[chosen]] = [order[chosen], order[last]];
  }
  return order.every((card, index) => card === shuffle[index]);
}
