/** What each habit has cost over many games. */

import { MOST_IN_GRADE, mean, type Trend, trendOf } from "./grade";
import { type Evidence, evidenceFor, HABITS, type Habit } from "./habits";
import type { Slip } from "./slips";

const MOST_EXAMPLES = 3;
/** Two figures that are closer than this would explain nothing. */
const LEAST_GAP = { turn: 1, bonus: 0.02 };

export type Example = Slip & { game: string };
export type WeakSpot = {
  habit: Habit;
  /** Points a game. */
  cost: number;
  times: number;
  /** Points each time. */
  each: number;
  /** The means of the solver's figures, where they point the way that the advice does. */
  evidence?: { kind: keyof typeof LEAST_GAP; played: number; best: number };
  /** Where its cost has clearly fallen. */
  fall?: Trend;
  /** The costliest. */
  examples: Example[];
};

/**
 * Takes one player's slips in each game, newest first, and gives the costliest habit first. As in the
 * grade, all but the latest games count only towards the trend.
 */
export function weakSpots(history: Example[][]): WeakSpot[] {
  const games = history.slice(0, MOST_IN_GRADE);
  const all = games.flat().sort((one, other) => other.loss - one.loss);
  const spots = HABITS.flatMap((habit) => {
    const slips = all.filter((slip) => slip.habit === habit);
    if (slips.length === 0) return [];
    const [times, each] = [slips.length, mean(slips.map(({ loss }) => loss))];
    const [cost, examples] = [(times * each) / games.length, slips.slice(0, MOST_EXAMPLES)];
    const evidence = evidenceIn(slips, evidenceFor(habit));
    return { habit, cost, times, each, evidence, fall: fallOf(habit, history), examples };
  });
  return spots.sort((one, other) => other.cost - one.cost);
}

function fallOf(habit: Habit, history: Slip[][]) {
  const costIn = (slips: Slip[]) =>
    slips.reduce((sum, slip) => sum + (slip.habit === habit ? slip.loss : 0), 0);
  const trend = trendOf(history.map(costIn));
  return trend?.isClear && trend.after < trend.before ? trend : undefined;
}

function evidenceIn(slips: Slip[], kind: Evidence) {
  const pairs = slips.flatMap(({ figures }) => (figures ? [figures] : []));
  if (kind === "none" || pairs.length < slips.length) return undefined;
  const [played, best] = [0, 1].map((side) => mean(pairs.map((pair) => pair[side])));
  return best - played >= LEAST_GAP[kind] ? { kind, played, best } : undefined;
}
