/** What each habit has cost over many games. */

import { mean } from "./grade";
import { type Evidence, evidenceFor, HABITS, type Habit } from "./habits";
import type { Slip } from "./slips";

const MOST_EXAMPLES = 3;
/** Two figures that are closer than this would explain nothing. */
const LEAST_GAP: Record<Evidence, number> = { box: 2, strike: 1, turn: 1, bonus: 0.02 };

export type Example = Slip & { game: string };
export type WeakSpot = {
  habit: Habit;
  /** Points a game. */
  cost: number;
  times: number;
  /** Points each time. */
  each: number;
  /** The means of the solver's figures, where they point the way that the advice does. */
  evidence?: { kind: Evidence; played: number; best: number };
  /** The costliest. */
  examples: Example[];
};

/** Takes one player's slips in each game, and gives the costliest habit first. */
export function weakSpots(games: Example[][]): WeakSpot[] {
  const all = games.flat().sort((one, other) => other.loss - one.loss);
  const spots = HABITS.flatMap((habit) => {
    const slips = all.filter((slip) => slip.habit === habit);
    if (slips.length === 0) return [];
    const [times, each] = [slips.length, mean(slips.map(({ loss }) => loss))];
    const [cost, examples] = [(times * each) / games.length, slips.slice(0, MOST_EXAMPLES)];
    return { habit, cost, times, each, evidence: evidenceIn(slips, evidenceFor(habit)), examples };
  });
  return spots.sort((one, other) => other.cost - one.cost);
}

function evidenceIn(slips: Slip[], kind: Evidence) {
  const pairs = slips.flatMap(({ figures }) => (figures ? [figures] : []));
  if (pairs.length < slips.length) return undefined;
  const [played, best] = [0, 1].map((side) => mean(pairs.map((pair) => pair[side])));
  // A box that is struck out should be the one that is worth less.
  const gap = kind === "strike" ? played - best : best - played;
  return gap >= LEAST_GAP[kind] ? { kind, played, best } : undefined;
}
