/** A grade from the loss a game, on a scale that the computer players' measured losses set. */

import type { Api } from "../api/types";

export const FEWEST_FOR_GRADE = 5;
export const FEWEST_FOR_TREND = 10;
export const MOST_IN_GRADE = 20;
/** As on a die, which is how Norwegians grade everything. */
export const [LOWEST, HIGHEST] = [1, 6];
/** The weakest computer player is about twice as far from the next as the others are. */
const WEAKEST_PLAYERS_GRADE = 2;
const LEAST_GAP = 0.5;

export type Trend = { games: number; before: number; after: number; isClear: boolean };

export function mean(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The square of the mean's standard error. */
function varianceOfMean(values: number[]) {
  const middle = mean(values);
  return mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
}

/** Student's t for 95% both ways, to within 0.01 from four degrees of freedom. */
function studentsT(freedom: number) {
  return 1.96 + 2.37 / freedom + 3.5 / freedom ** 2;
}

/** `losses` come newest first. The mean of the latest, and half the width of its 95% interval. */
export function formOf(losses: number[]) {
  const latest = losses.slice(0, MOST_IN_GRADE);
  if (latest.length < FEWEST_FOR_GRADE) return null;
  const margin = studentsT(latest.length - 1) * Math.sqrt(varianceOfMean(latest));
  return { games: latest.length, loss: mean(latest), margin };
}

/**
 * The grade's games against as many before them, or until there are so many, their newer half against
 * the older. There are `games` in each. It is clear if a t-test at 95% says so.
 */
export function trendOf(losses: number[]): Trend | null {
  if (losses.length < FEWEST_FOR_TREND) return null;
  const half = Math.floor(Math.min(losses.length, MOST_IN_GRADE) / 2);
  const games = losses.length >= 2 * MOST_IN_GRADE ? MOST_IN_GRADE : half;
  const [newer, older] = [losses.slice(0, games), losses.slice(games, 2 * games)];
  const [after, before] = [mean(newer), mean(older)];
  const error = Math.sqrt(varianceOfMean(newer) + varianceOfMean(older));
  const isClear = Math.abs(after - before) > studentsT(2 * games - 2) * error + 1e-9;
  return { games, before, after, isClear };
}

/** Each computer player with its grade, weakest first. One that equals the next would make a step. */
export function rungsOf({ players }: Api["Anchors"]) {
  return players.flatMap((anchor, at) => {
    if (at === 0) return { ...anchor, grade: WEAKEST_PLAYERS_GRADE };
    const isAsGood = at + 1 in players && anchor.loss - players[at + 1].loss < LEAST_GAP;
    return isAsGood ? [] : { ...anchor, grade: HIGHEST - (players.length - 1 - at) };
  });
}

/** On a straight line between two computer players, which goes on below the weakest. */
export function gradeOf(loss: number, anchors: Api["Anchors"]) {
  const rungs = rungsOf(anchors);
  const above = rungs.findIndex((rung, at) => at > 0 && rung.loss < loss);
  if (above < 0) return HIGHEST;
  const [weaker, stronger] = [rungs[above - 1], rungs[above]];
  // Where house rules make the two alike, the share is infinite, and the grade the lowest.
  const share = (loss - stronger.loss) / (weaker.loss - stronger.loss);
  return Math.max(stronger.grade - share * (stronger.grade - weaker.grade), LOWEST);
}
