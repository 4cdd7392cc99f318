/** What happens to a game that comes from its table. Pages fetch it only once they have one. */

import type { GameRecord } from "../api/types";
import { noteSighting } from "../fairness/sightings";
import { witnessOf } from "../fairness/witness";
import { isOneGame } from "../table/one-game";
import { toast } from "../ui/toast";
import { nameOf, stopAwaiting } from "./awaited";
import { checkGame, checkRemainingGames, waitsForDay } from "./checking";
import { noteFinishedDay } from "./days";
import { familyOf, type GameSummary, type StoredGame, withSummary } from "./game";
import { cameFromTable, noteKept, wasKeptOnce } from "./kept-once";
import { firstTries } from "./same-dice";
import { findGame, inTurn, keepGame, listGames } from "./store";
import { t } from "./texts";

export { beats, bestToBeat } from "./bests";
export { checkPatiently } from "./checking";
export { counts } from "./game";
export { keepReview, reviewIfWaiting } from "./reviews";
export { findGame } from "./store";

/** A spectator has no `seats`, and such a device only checks the game. */
export async function keepFinishedGame(record: GameRecord, seats: number[]) {
  noteSighting(record);
  if (seats.length > 0) noteFinishedDay(record);
  const details = { record, witness: witnessOf(record), review: null };
  const family = await familyOf(record);
  const fresh = await withSummary({ ...details, family, seats, seen: true, own_review: false });
  const game = await inTurn(async () => {
    const known = await findGame(fresh.id);
    if (known && cameFromTable(known)) return known;
    // The table's own record replaces one that came from a file.
    if (known || (seats.length > 0 && !wasKeptOnce(fresh.id))) {
      const fault = await keepGame(fresh);
      if (fault) toast(t(`fault.${fault}`));
      else noteKept(fresh.id);
    }
    return fresh;
  });
  if (wasKeptOnce(game.id)) stopAwaiting(nameOf(record));
  // Someone who only plays the day's game must get the earlier days' secrets too.
  const isEarlier = (other: GameSummary) => waitsForDay(other) && other.day !== record.day;
  if (record.day) checkRemainingGames(isEarlier).catch(() => {});
  return (await checkGame(game)).game;
}

/** A spectator's device keeps a game only when asked to show it. */
export async function keepToShow(game: StoredGame) {
  if (!(await findGame(game.id))) await keepGame(game);
}

export async function isSecondTry({ id, record }: StoredGame) {
  if (!isOneGame(record)) return false;
  return !firstTries((await listGames()).games).some((game) => game.id === id);
}
