/** Personal bests: one for each rule set with its house rules. */

import type { WordedRules } from "../house-rules/worded";
import { defaultsOf } from "../house-rules/words";
import { checkGame } from "./checking";
import { counts, type GameSummary, gameId, isUnchecked, mayCount } from "./game";
import { firstTries } from "./same-dice";
import { findGame, listGames } from "./store";

type Scale = NonNullable<WordedRules["best"]>;
type Ruled = Pick<GameSummary, "rules" | "settings">;
export type Best = { game: GameSummary; seat: number; result: number; scale: Scale };

/** A record leaves out the later settings that are at their defaults, and a table's view does not. */
function rulesKey({ rules, settings }: Ruled, catalogue: WordedRules[]) {
  const usual = defaultsOf(catalogue.find(({ name }) => name === rules));
  return JSON.stringify([rules, Object.entries({ ...usual, ...settings }).sort()]);
}

export function beats(result: number, best: Best) {
  return best.scale.lowerIsBetter ? result < best.result : result > best.result;
}

/** `games` come newest first, and the first to have reached a result keeps it. */
export function personalBests(games: GameSummary[], catalogue: WordedRules[]) {
  return bestsAmong(firstTries(games.filter(mayCount)).filter(counts), catalogue);
}

function bestsAmong(games: GameSummary[], catalogue: WordedRules[]) {
  const bests = new Map<string, Best>();
  for (const game of games) {
    const key = rulesKey(game, catalogue);
    const scale = catalogue.find(({ name }) => name === game.rules)?.best;
    for (const seat of game.seats) {
      const [result, held] = [game.results[seat], bests.get(key)];
      // Whoever lost a race may have had few turns only because it was soon over.
      if (!scale || result === null || (scale.lowerIsBetter && game.players[seat].place > 1))
        continue;
      const rival = { game, seat, result, scale };
      if (!held || !beats(held.result, rival)) bests.set(key, rival);
    }
  }
  return bests;
}

/**
 * Checks just the games that would be bests, of perhaps thousands that wait for a check. Gives the
 * games as they then are. What cannot be checked now does not count.
 */
export async function checkBests(games: GameSummary[], catalogue: WordedRules[]) {
  const known = new Map(games.map((game) => [game.id, game]));
  while (true) {
    const bests = bestsAmong(firstTries([...known.values()].filter(mayCount)), catalogue);
    const claims = [...bests.values()].filter(({ game }) => isUnchecked(game));
    if (claims.length === 0) return [...known.values()];
    for (const { id } of claims.map(({ game }) => game)) {
      const kept = await findGame(id);
      const checked = kept && (await checkGame(kept).catch(() => null));
      if (checked?.outage) return [...known.values()];
      if (checked && !isUnchecked(checked.game)) known.set(id, checked.game);
      else known.delete(id);
    }
  }
}

/** What a game alone is played against. It is not its own rival. */
export async function bestToBeat(game: Ruled, commitment: string, catalogue: WordedRules[]) {
  const { games } = await listGames();
  const others = games.filter(({ id, rules }) => rules === game.rules && id !== gameId(commitment));
  const checked = await checkBests(others, catalogue);
  return personalBests(checked, catalogue).get(rulesKey(game, catalogue));
}
