/** What happens to a game that comes from its table: it is kept, checked and reviewed. */

import { hasPart } from "../advice/families.js";
import { ruleSets } from "../core/catalogue.js";
import { toast } from "../core/toast.js";
import { noteSighting } from "../fairness/sightings.js";
import { findWitness } from "../fairness/witness.js";
import { awaitedSeats, stopAwaiting } from "./awaited.js";
import { checkGame } from "./checking.js";
import { withSummary } from "./format.js";
import { cameFromTable, noteKept, wasKeptOnce } from "./kept-once.js";
import { keepReview } from "./reviews.js";
import { findGame, inTurn, keepGame } from "./store.js";
import { t } from "./texts.js";

/** @import { GameRecord, StoredGame } from "./format.js" */
/** @import { View } from "../table/interface.js" */

/**
 * @param {GameRecord} record
 * @param {number[]} seats none for a spectator, whose device only checks the game
 */
export async function keepFinishedGame(record, seats) {
  const family = (await ruleSets()).find(({ name }) => name === record.rules)?.family ?? "";
  const commitment = record.fairness?.commitment ?? "";
  const witness = findWitness(record.table, record.game_number, commitment);
  noteSighting(record);
  const fresh = await withSummary({ record, family, seats, witness, review: null, seen: true });
  const game = await inTurn(async () => {
    const known = await findGame(fresh.id);
    if (known && cameFromTable(known)) return known;
    // The table's own record replaces one that came from a file.
    if (known || (seats.length > 0 && !wasKeptOnce(fresh.id))) await keep(fresh);
    return fresh;
  });
  if (wasKeptOnce(game.id)) stopAwaiting(commitment);
  return (await checkGame(game)).game;
}

/** @param {StoredGame} game */
async function keep(game) {
  const fault = await keepGame(game);
  if (fault) toast(t(`fault.${fault}`));
  else noteKept(game.id);
  // If the analysis is down now, the review page asks again.
  if (hasPart(game.family, "review")) keepReview(game).catch(() => {});
}

/**
 * @param {GameRecord} record
 * @param {View} view
 */
export function ownSeats(record, { game_number: gameNumber, you, players }) {
  const noted = awaitedSeats(record.fairness?.commitment);
  if (noted || record.game_number === gameNumber) return noted ?? you.seats;
  const names = you.seats.map((seat) => players[seat].name);
  return record.players.flatMap(({ name, bot }, seat) =>
    !bot && names.includes(name) ? seat : [],
  );
}
