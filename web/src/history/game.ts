/** A finished game as the device keeps it. docs/history.md describes the format. */

import type { GameRecord } from "../api/types";
import type { Review, UnitName } from "../coach/parts";
import type { Check } from "../fairness/check";
import { movesOf } from "../fairness/draws";
import { digestOf, keyOf, settingsThrough } from "../fairness/sightings";
import type { Witness } from "../fairness/witness";
import { ruleSets } from "../games/catalogue";
import { hasPart, loadPart } from "../games/registry";
import { byMeasure, EXACT, isExact, ownLoss } from "./measures";
import { type SameDice, sameDiceOf } from "./same-dice";
import { unitName } from "./units";

export type Details = { record: GameRecord; witness: Witness | null; review: Review | null };
/** What this device has found out for itself. It is never exported, and never read from a file. */
type Findings = { check?: Check; seen?: boolean; own_review?: boolean };
/** `seats` are those that sat at this device. */
type Facts = Findings & { family: string; seats: number[] };

export type GameSummary = Facts &
  SameDice &
  Pick<Required<GameRecord>, "finished_at" | "rules" | "settings" | "players"> & {
    id: string;
    dice?: "real";
    /** By seat, where the play can be a personal best. */
    results: (number | null)[];
    /** The seats for which a stand-in or the clock made a move. */
    helped?: number[];
    /** By seat, the highest level of advice. Absent where the record does not tell. */
    advice?: number[];
    rules_changed?: true;
    losses: { unit: UnitName; bySeat: (number | null)[] } | null;
  };
export type StoredGame = GameSummary & Details;

/** Only such a game has a part in bests and progress. */
export function counts({ check }: Findings) {
  return ["passed", "real", "waiting"].includes(check?.verdict ?? "");
}

export function isUnchecked({ check }: Findings) {
  return !check || check.verdict === "unchecked";
}

/** It counts, or will if its check is good. */
export function mayCount(game: Findings) {
  return counts(game) || isUnchecked(game);
}

/** The same on every device, so that a game imported twice is kept once. */
export function gameId(commitment: string) {
  return commitment.slice(0, 16);
}

export function recordId(record: GameRecord) {
  return gameId(keyOf(record) ?? digestOf(record));
}

export async function familyOf(record: GameRecord) {
  return (await ruleSets()).find(({ name }) => name === record.rules)?.family ?? "";
}

export async function withSummary(game: Facts & Details & { id?: string }): Promise<StoredGame> {
  const { record, family, review } = game;
  const { finished_at = 0, rules, settings, players } = record;
  const best = hasPart(family, "words") && (await loadPart(family, "words")).best;
  const seats = [...players.keys()];
  const helped = seats.filter((seat) => movesOf(record).some((it) => it.seat === seat && it.by));
  // A game is one's own best only under one set of rules, and with every move one's own.
  const changed = settingsThrough(record).length > 1;
  const mayBeBest = (seat: number) => !helped.includes(seat) && !changed;
  const own = game.own_review ? review : null;
  const results = seats.map((seat) =>
    best && mayBeBest(seat) ? best.result(record, seat, own?.players[seat]) : null,
  );
  // A review that only stands in for the exact one gives no losses.
  const exact = own && isExact(own) ? byMeasure(own, EXACT) : null;
  const losses = exact && { unit: unitName(exact), bySeat: exact.players.map(ownLoss) };
  const id = game.id ?? recordId(record);
  const dice = record.dice === "real" ? { dice: record.dice } : sameDiceOf(record);
  const facts = { id, finished_at, rules, settings, players, helped, results, losses };
  const terms = { advice: record.advice, rules_changed: changed || undefined };
  return { ...game, ...dice, ...facts, ...terms };
}
