/** One position as it is put to the player, from any of its three sources, and its verdict. */

import { api } from "../../api/http";
import type { Api } from "../../api/types";
import type { Puzzle } from "../../coach/parts";
import { TIE } from "../../coach/tie";
import { loadPart } from "../../games/registry";
import { byMeasure, type Choice, isExact, measuresOf } from "../../history/measures";
import type { Mistake } from "../../history/practice";
import type { Grade } from "../../history/puzzles";
import { findGame } from "../../history/store";
import { queryOf } from "../../house-rules/link";

/** A move that loses less than this share of the mildest mark is as good as the best. */
const NEAR_ENOUGH = 1 / 3;

type Own = {
  mistake: Mistake;
  /** The move in the game. */
  played: string;
  /** Right whatever they lose, where the values are the yardstick's estimates. */
  optimal: string[];
  isEstimate: boolean;
  playedAt: number;
  reviewAddress: string;
};

/** Plain data, since the tab keeps it. A position from a link has neither `own` nor `drawn`. */
export type Showing = {
  puzzle: Puzzle;
  own?: Own;
  drawn?: Omit<Api["DrawnPuzzle"], "puzzle">;
  tried?: string;
  /** Once an own mistake's try is noted: when it is back, null if learnt, and its right tries. */
  noted?: { nextAt: number | null; step: number };
  /** An own mistake's game has been deleted since it was put. */
  isGone?: boolean;
};
export type Verdict = ReturnType<typeof verdictOn>;

/** Null if its game or its choice is gone. */
export async function showingOfMistake(mistake: Mistake): Promise<Showing | null> {
  const game = await findGame(mistake.game);
  if (!game?.review) return null;
  const { seat, index } = mistake;
  const review = byMeasure(game.review, measuresOf(game.review)[0]);
  const choices: Choice[] = review.players[seat]?.choices ?? [];
  const choice = choices.find((each) => each.index === index);
  if (!choice?.moves) return null;
  const { puzzles } = await loadPart(game.family, "review");
  const place = queryOf({ player: seat + 1, choice: choices.indexOf(choice) + 1 });
  const own = {
    mistake,
    played: choice.move,
    optimal: choice.optimal_moves ?? [],
    isEstimate: !isExact(review),
    playedAt: game.finished_at,
    reviewAddress: `/review/${game.id}?${place}`,
  };
  return { puzzle: puzzles.ofMoment({ review, seat, choice }), own };
}

export async function drawShowing(rules: string, grade: Grade): Promise<Showing> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const query = queryOf({ rules, grade, seed });
  const { puzzle, ...drawn } = await api<Api["DrawnPuzzle"]>(`/puzzle?${query}`);
  return { puzzle, drawn };
}

/** Of moves that are tied for best, the one that was tried counts as the best. */
export function verdictOn({ puzzle, own }: Showing, tried: string) {
  const { moves, marks } = puzzle;
  const [first] = Object.keys(moves);
  const loss = moves[first] - moves[tried];
  const isBest = loss <= TIE || Boolean(own?.optimal.includes(tried));
  const isRight = isBest || loss < NEAR_ENOUGH * Math.min(...Object.values(marks));
  return { tried, best: isBest ? tried : first, loss, isBest, isRight };
}
