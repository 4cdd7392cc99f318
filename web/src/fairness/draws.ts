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
const SCHEMES = ["hmac-sha256-1", BY_ROUND];
const DRAWS_A_ROUND = 256;

const outcome = (isTrue: boolean) => (isTrue ? "passed" : "failed");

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
  const { fairness } = record;
  if (!fairness?.secret || !SCHEMES.includes(fairness.scheme ?? "")) return null;
  const { commitment, secret, contributions = [] } = fairness;
  const key = keyOf(record, fairness);
  const draws = numberedDraws(record);
  const wrong = draws.findIndex(({ draw, number }) => !follows(draw, stream(key, number)));

  const isIncluded = contributions.some(({ value }) => value === witness?.contribution);
  const contribution: Finding = {
    name: "contribution",
    outcome: isIncluded || witness?.accepted ? outcome(isIncluded) : "unknown",
  };
  const findings: Finding[] = [
    checkCommitment(record, witness),
    { name: "secret", outcome: outcome(bytesToHex(sha256(hexToBytes(secret))) === commitment) },
    ...(hasSharedDice(record) ? [] : [contribution]),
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

export function checkCommitment({ fairness }: GameRecord, witness: Witness | null): Finding {
  return {
    name: witness?.before === false ? "late_commitment" : "commitment",
    outcome: witness ? outcome(witness.commitment === fairness?.commitment) : "unknown",
  };
}

/** Where the dice go by round, a move that draws nothing ends one. */
function numberedDraws(record: GameRecord) {
  const isByRound = record.fairness?.scheme === BY_ROUND;
  let [next, rounds] = [0, 0];
  const numbered = (draw: Api["WrittenDraw"]) => ({ draw, number: next++ });
  return [
    ...(record.set_up ?? []).map(numbered),
    ...movesOf(record).flatMap(({ chance = [] }) => {
      if (isByRound && chance.length === 0) next = DRAWS_A_ROUND * ++rounds;
      return chance.map(numbered);
    }),
  ];
}

export function movesOf({ steps }: GameRecord) {
  return steps.filter((step) => "move" in step);
}

/** Every die that was rolled, by one seat or by all. */
export function facesOf(record: GameRecord, seat?: number) {
  const moves = movesOf(record).filter((move) => move.seat === (seat ?? move.seat));
  const setUp = seat === undefined ? (record.set_up ?? []) : [];
  const draws = [...setUp, ...moves.flatMap((move) => move.chance ?? [])];
  return draws.flatMap((draw) => draw.roll ?? []);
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
