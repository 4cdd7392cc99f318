/** Names the habit behind a loss in a sheet game, from the move made and the best one. */

import type { Api } from "../api/types";
import { readMove } from "../games/sheet/notation";

type Move = Api["Reason"] & { box?: string; held?: number[] };
/** A choice that lost something, as the tests below see it. */
type Case = {
  played: Move;
  best: Move;
  loss: number;
  open: string[];
  /** The upper boxes, from ones to sixes. */
  upper: string[];
  bonus: number;
};

/**
 * The solver's two figures that show why, the played move's first. A box's worth is not among them:
 * it includes the turn that an open box gives, and so can be more than the box can hold.
 */
const EVIDENCE = {
  none: () => [],
  bonus: ({ played, best }: Case) => [played.bonus_chance, best.bonus_chance],
  turn: ({ played, best }: Case) => [played.turn_points, best.turn_points],
};
export type Evidence = keyof typeof EVIDENCE;

/** The first that fits names the loss, so each loss is counted once. */
const TESTS = {
  chance_early: [spendsChance, "none"],
  chasing_straights: [
    (it) => drawsToStraight(it.played, it) && !isForStraight(it.best, it),
    "turn",
  ],
  stopping_early: [({ played, best }) => played.box && best.held, "turn"],
  chasing_yatzy: [chasesYatzy, "turn"],
  rerolling_made_hand: [({ played, best }) => played.held && best.box, "turn"],
  clinging_to_sixes: [clingsToSixes, "turn"],
  missing_straights: [(it) => it.played.held && drawsToStraight(it.best, it), "turn"],
  low_dice: [holdsLow, "turn"],
  giving_up_bonus: [givesUpBonus, "bonus"],
  wrong_strike: [({ played }) => played.points_now === 0, "none"],
  wrong_box: [({ played }) => played.box, "none"],
  holding_too_many: [({ played, best }) => size(played) > size(best), "turn"],
  holding_too_few: [({ played, best }) => size(played) < size(best), "turn"],
  wrong_face: [() => true, "turn"],
} satisfies Record<string, [(it: Case) => unknown, Evidence]>;

export type Habit = keyof typeof TESTS;
export type Diagnosis = {
  habit: Habit;
  figures?: number[];
  /** What the boxes of the two moves would get. */
  previews: Record<string, number>;
};
export const HABITS = Object.keys(TESTS) as Habit[];

export function evidenceFor(habit: Habit): Evidence {
  return TESTS[habit][1];
}

export function diagnose(choice: Api["SheetChoice"], review: Api["SheetReview"]) {
  if (!choice.why) return undefined;
  const it: Case = {
    played: moveOf(choice.why.played),
    best: moveOf(choice.why.best),
    loss: choice.loss,
    open: review.boxes.filter((box) => !(box in choice.scores)),
    upper: review.boxes.slice(0, 6),
    bonus: review.bonus.points,
  };
  const habit = HABITS.find((name) => TESTS[name][0](it)) ?? "wrong_face";
  const figures = EVIDENCE[evidenceFor(habit)](it).filter((figure) => figure !== null);
  const boxes = [it.played.box, it.best.box].filter((box) => box !== undefined);
  const previews = Object.fromEntries(boxes.map((box) => [box, choice.previews[box]]));
  return { habit, previews, ...(figures.length === 2 && { figures }) };
}

function moveOf(reason: Api["Reason"]): Move {
  const { hold, box } = readMove(reason.move);
  return { ...reason, box, held: hold === "none" ? [] : hold?.split("").map(Number) };
}

function size({ held = [] }: Move) {
  return held.length;
}

/** The face of a hold whose dice are all alike. */
function faceOf({ held = [] }: Move) {
  return new Set(held).size === 1 ? held[0] : undefined;
}

function isStraight(box = "") {
  return box.endsWith("straight");
}

function spendsChance({ played, best }: Case) {
  return played.box === "chance" && best.target?.box !== "chance";
}

function drawsToStraight({ held = [], target }: Move, { open }: Case) {
  const differ = new Set(held).size === held.length;
  // A one and a six are in no straight of five, and two dice may as well be kept for being high.
  const isPlain = held.length >= 3 && !(held.includes(1) && held.includes(6));
  const isMeant = isPlain || (held.length >= 2 && isStraight(target?.box));
  return differ && isMeant && open.some(isStraight);
}

function isForStraight(move: Move, it: Case) {
  return isStraight(move.box) || drawsToStraight(move, it);
}

function chasesYatzy({ played, best, open, upper }: Case) {
  const face = faceOf(played);
  if (!face || size(played) < 3 || !open.includes("yatzy")) return false;
  return !open.includes(upper[face - 1]) && faceOf(best) !== face;
}

function clingsToSixes({ played, best }: Case) {
  const keptByBest = best.held?.filter((face) => face === 6) ?? [];
  return faceOf(played) === 6 && keptByBest.length < size(played);
}

function holdsLow({ played, best }: Case) {
  const [face, better] = [faceOf(played), faceOf(best)];
  return face && better && face <= 3 && better > face;
}

function givesUpBonus({ played, best, loss, bonus, upper }: Case) {
  if (played.bonus_chance !== null && best.bonus_chance !== null) {
    return bonus * (best.bonus_chance - played.bonus_chance) >= loss / 2;
  }
  const isUpper = (move: Move) => upper.includes(move.box ?? move.target?.box ?? "");
  return isUpper(best) && !isUpper(played);
}
