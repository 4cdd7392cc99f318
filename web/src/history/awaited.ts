/** Games that this device has a seat in, noted so that they are kept even if it misses the end. */

import type { GameRecord, View } from "../api/types";
import { stored } from "../ui/storage";

export type Awaited = { table: string; commitment: string; seats: number[] };

const MOST_AWAITED = 30;

const awaited = stored<Awaited[]>("awaited-games", 1, []);

export function awaitedGames() {
  return awaited.read().filter((game) => game?.table && game.commitment);
}

function allBut(commitment?: string) {
  return awaitedGames().filter((game) => game.commitment !== commitment);
}

export function awaitedSeats(commitment?: string) {
  return awaitedGames().find((game) => game.commitment === commitment)?.seats;
}

export function awaitGame({ code, phase, fairness, you: { seats } }: View) {
  const commitment = fairness.current?.commitment;
  if (phase !== "playing" || !commitment || seats.length === 0) return;
  if (String(awaitedSeats(commitment)) === String(seats)) return;
  awaited.write([...allBut(commitment), { table: code, commitment, seats }].slice(-MOST_AWAITED));
}

export function stopAwaiting(commitment?: string) {
  awaited.write(allBut(commitment));
}

/** In a game that the table may have moved on from. */
export function ownSeats(record: GameRecord, view: View) {
  const noted = awaitedSeats(record.fairness?.commitment);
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
