/**
 * After an import, thousands of games may lack their check and review, and the server gives only so
 * many a minute. So the games behind the grade, the weak spots and the practice get theirs first.
 */

import { askPatiently } from "../site/patience";
import { checkGame } from "./checking";
import { counts, type GameSummary, isUnchecked } from "./game";
import { gamesInPractice } from "./practice";
import { awaitsReview, lacksTable, reviewIfWaiting } from "./reviews";
import { recentGames } from "./series";
import { findGame, listGames } from "./store";
import { allTries } from "./tries";

export function isUnready(game: GameSummary) {
  return isUnchecked(game) || (counts(game) && awaitsReview(game));
}

/** Of `games`, which are all of the history's, those that are needed and not ready. */
export async function unreadyGames(games: GameSummary[]) {
  const needed = new Set([...recentGames(games), ...gamesInPractice(games, await allTries())]);
  return games.filter((game) => needed.has(game) && isUnready(game));
}

/** Rejects with the first outage. A game whose rules are not solved yet waits for the next visit. */
async function fetchWhatIsNeeded(passedOver: Set<string>, signal: AbortSignal) {
  for (const { id } of await unreadyGames((await listGames()).games)) {
    if (signal.aborted) return;
    const kept = !passedOver.has(id) && (await findGame(id));
    const checked = kept && (await checkGame(kept).catch(() => null));
    if (!checked) continue;
    const outage = checked.outage ?? (counts(checked.game) && (await reviewIfWaiting(id)));
    if (outage && !lacksTable(outage)) throw outage;
    passedOver.add(id);
  }
}

/** Calls `onPause` while the server makes it wait. Once `signal` is aborted it never settles. */
export function catchUp(signal: AbortSignal, onPause?: () => void) {
  const passedOver = new Set<string>();
  return askPatiently(() => fetchWhatIsNeeded(passedOver, signal), signal, onPause).catch(() => {});
}
