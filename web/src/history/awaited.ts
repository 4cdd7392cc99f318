/** Games that this device has a seat in, noted so that they are kept even if it misses the end. */

import type { GameRecord, View } from "../api/types";
import { stored } from "../ui/storage";

/** A game with real or shared dice has no commitment of its own, and goes by its number. */
type Named = { table?: string; commitment?: string; game?: number };
export type Awaited = Named & { table: string; seats: number[] };

const MOST_AWAITED = 30;

const awaited = stored<Awaited[]>("awaited-games", 1, []);

export function awaitedGames() {
  return awaited.read().filter((game) => game?.table && (game.commitment || game.game));
}

function keyOf({ table, commitment, game }: Named) {
  return commitment ?? `${table} ${game}`;
}

export function nameOf({ table, fairness, dice, game_number: game }: GameRecord): Named {
  return { table, commitment: dice ? undefined : fairness?.commitment, game };
}

function allBut(named: Named) {
  return awaitedGames().filter((game) => keyOf(game) !== keyOf(named));
}

export function awaitedSeats(named: Named) {
  return awaitedGames().find((game) => keyOf(game) === keyOf(named))?.seats;
}

export function awaitGame(view: View) {
  const { code: table, phase, fairness, game_number } = view;
  const { seats } = view.you;
  if (phase !== "playing" || seats.length === 0) return;
  const commitment = !view.dice_source && fairness.current?.commitment;
  const named = commitment ? { table, commitment } : { table, game: game_number };
  if (String(awaitedSeats(named)) === String(seats)) return;
  awaited.write([...allBut(named), { ...named, seats }].slice(-MOST_AWAITED));
}

export function stopAwaiting(named: Named) {
  awaited.write(allBut(named));
}

/** In a game that the table may have moved on from. */
export function ownSeats(record: GameRecord, view: View) {
  const noted = awaitedSeats(nameOf(record));
  if (noted || record.game_number === view.game_number) return noted ?? view.you.seats;
  return seatsByName(record.players, view);
}

/** As the standings do, it knows a player by name, whatever its letter case. */
export function seatsByName(
  played: { name: string; bot?: string | null }[],
  { you, players, waiting }: View,
) {
  const sharing = [...players, ...waiting].filter(({ member }) => member === you.member);
  const names = [you, ...sharing].map(({ name }) => name.toLowerCase());
  return played.flatMap(({ name, bot }, seat) =>
    !bot && names.includes(name.toLowerCase()) ? seat : [],
  );
}
