/** Sheets in a link: dice=33355&rolls_left=1&ones=3&opponent1.open=chance+yatzy */

import type { Api } from "../../../api/types";
import type { Moment } from "../../../coach/parts";
import { queryOf } from "../../../house-rules/link";
import { columnsAt } from "./stored-columns";

/** The parts of one's own sheet that are no boxes. */
export const SHEET_KEYS = ["dice", "rolls_left", "extra"];

type Filled = { dice: string; rollsLeft: number; scores: Record<string, number>; extra: number };

export function filledParts({ dice, rollsLeft, scores, extra }: Filled) {
  return { ...(dice && { dice }), rolls_left: rollsLeft, ...scores, ...(extra > 0 && { extra }) };
}

/** The player's own sheet has no prefix, and has the number 0. */
export function prefixOf(number: number) {
  return number > 0 ? `opponent${number}.` : "";
}

export function sheetParts(sheet: Api["PlayerSheet"], number: number, boxCount: number) {
  const { open, upper, total, yatzy_scored, saved_rolls } = sheet;
  const parts = {
    open: open?.length === boxCount ? "all" : open?.join(" ") || "none",
    upper,
    total,
    ...(yatzy_scored && { yatzy_scored }),
    ...(saved_rolls && { saved_rolls }),
  };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => [prefixOf(number) + key, value]));
}

/** The review must have its `columns`. */
export function linkOfChoice({ review, seat, choice }: Moment<Api["SheetReview"]>) {
  const { boxes, rules, rule_changes: changes } = review;
  const columns = columnsAt(review, choice);
  const inOrder = [...columns.slice(seat), ...columns.slice(0, seat)];
  const [own, ...opponents] = inOrder.map(({ scores, upper, total, saved_rolls }, number) => {
    const open = boxes.filter((box) => !(box in scores));
    const saved = number > 0 && { saved_rolls };
    const sheet = { open, upper, total, yatzy_scored: scores.yatzy > 0, ...saved };
    return sheetParts(sheet, number, boxes.length);
  });
  const parts = {
    rules,
    ...choice.position.settings,
    ...filledParts({ ...inOrder[0], dice: choice.dice, rollsLeft: choice.rolls_left }),
    // After a change of rules, a box may hold points that the new ones cannot give.
    ...(changes?.some(({ before_index }) => before_index <= choice.index) && own),
    ...(opponents.length > 0 && { aim: "win" }),
  };
  return `/analysis?${queryOf(Object.assign(parts, ...opponents))}`;
}
