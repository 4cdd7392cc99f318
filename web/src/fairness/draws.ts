/** Works out a record's dice and shuffles anew, by the scheme in docs/fair-dice.md. */

import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils";
import type { Api, GameRecord } from "../api/types";
import type { Finding } from "./check";
import type { Witness } from "./witness";

type Bytes = Generator<number, never>;

const FIRST_PLAYER_DRAW = 2 ** 32 - 1;

const BY_ROUND = "hmac-sha256-2";

export function hasSharedDice({ dice }: Pick<GameRecord, "dice">) {
  return dice === "daily" || dice === "challenge";
}

function keyOf(record: GameRecord, { secret, contributions = [] }: Api["Fairness"]) {
  if (hasSharedDice(record)) return hexToBytes(secret);
  const values = contributions.map(({ value }) => hexToBytes(value));
  const prefixed = values.flatMap((each) => [Uint8Array.of(each.length), each]);
  return hmac(sha256, hexToBytes(secret), concatBytes(utf8ToBytes("yatzy-dice-1"), ...prefixed));
}

/** The same for all games with the same dice: the commitment that a challenge to them has. */
export function diceIdOf(record: GameRecord) {
  const { fairness } = record;
  if (fairness?.scheme !== BY_ROUND) return null;
  return hasSharedDice(record) ? fairness.commitment : bytesToHex(sha256(keyOf(record, fairness)));
}

/** Null for a record with no secret that this page can follow. */
export function checkDraws(record: GameRecord, witness: Witness | null): Finding[] | null {
  if (record.fairness?.scheme !== "hmac-sha256-1") return null;
  const { commitment, contributions = [] } = record.fairness;
  const secret = hexToBytes(record.fairness.secret);
  const values = contributions.map(({ value }) => value);
  const prefixed = values.map(hexToBytes).flatMap((each) => [Uint8Array.of(each.length), each]);
  const key = hmac(sha256, secret, concatBytes(utf8ToBytes("yatzy-dice-1"), ...prefixed));
  const draws = drawsOf(record);
  const wrong = draws.findIndex((draw, number) => !follows(draw, stream(key, number)));

  const isIncluded = values.includes(witness?.contribution ?? "");
  const outcome = (isTrue: boolean) => (isTrue ? "passed" : "failed");
  const findings: Finding[] = [
    {
      name: witness?.before === false ? "late_commitment" : "commitment",
      outcome: witness ? outcome(witness.commitment === commitment) : "unknown",
    },
    { name: "secret", outcome: outcome(bytesToHex(sha256(secret)) === commitment) },
    {
      name: "contribution",
      outcome: isIncluded || witness?.accepted ? outcome(isIncluded) : "unknown",
    },
    { name: "draws", outcome: outcome(wrong < 0), values: { all: draws.length, at: wrong + 1 } },
  ];
  if (!record.first_drawn) return findings;
  const [drawn] = shuffled(record.players.length, stream(key, FIRST_PLAYER_DRAW));
  const name = record.players[drawn]?.name ?? "";
  return [
    ...findings,
    { name: "first", outcome: outcome(drawn === record.first), values: { name } },
  ];
}

export function movesOf({ steps }: GameRecord) {
  return steps.filter((step) => "move" in step);
}

function drawsOf(record: GameRecord, seat?: number) {
  const moves = movesOf(record).filter((move) => move.seat === (seat ?? move.seat));
  const setUp = seat === undefined ? (record.set_up ?? []) : [];
  return [...setUp, ...moves.flatMap((move) => move.chance ?? [])];
}

/** Every die that was rolled, by one seat or by all. */
export function facesOf(record: GameRecord, seat?: number) {
  return drawsOf(record, seat).flatMap((draw) => draw.roll ?? []);
}

function* stream(key: Uint8Array, number: number): Bytes {
  const counter = new DataView(new ArrayBuffer(8));
  counter.setUint32(0, number);
  for (let block = 0; ; block++) {
    counter.setUint32(4, block);
    yield* hmac(sha256, key, new Uint8Array(counter.buffer));
  }
}

/** Bytes past the last whole multiple of `bound` are skipped, as they would favour low results. */
function below(bound: number, bytes: Bytes) {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - (256 % bound)) return byte % bound;
  }
}

function follows({ roll, shuffle = [] }: Api["WrittenDraw"], bytes: Bytes) {
  if (roll) return roll.every((face) => face === 1 + below(6, bytes));
  return String(shuffled(shuffle.length, bytes)) === String(shuffle);
}

/** Empty for more than a byte can count. */
function shuffled(count: number, bytes: Bytes) {
  const order = [...Array(count > 256 ? 0 : count).keys()];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = below(last + 1, bytes);
    [order[last], order[chosen]] = [order[chosen], order[last]];
  }
  return order;
}
