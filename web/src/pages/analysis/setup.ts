/** What has been entered on the analysis page. */

import { api } from "../../api/http";
import type { Api } from "../../api/types";
import type { WordedRules } from "../../house-rules/worded";
import { completed, type Entered, shortOf, standInScores } from "./short-sheet";

export const AIMS = ["points", "target", "win"] as const;
export const MOST_OPPONENTS = 5;

export type Entry = [box: string, points: number];
export type Setup = {
  rules: WordedRules;
  /** With the house rules in force. */
  description: Api["SheetDescription"];
  /** The filled boxes. */
  scores: Record<string, number>;
  /** Entries that these rules cannot use, kept for rules that can. */
  aside: Entry[];
  /** Points earned for further Yatzys. */
  extra: number;
  /** Fewer than the dice while they are being entered. */
  faces: number[];
  /** Saved rolls included. */
  rollsLeft: number;
  /** While the player's sheet is given in short, it takes the place of `scores` and `extra`. */
  short?: Entered;
  aim: (typeof AIMS)[number];
  target?: number;
  /** At least one, in the order in which they move. They are kept under any aim. */
  opponents: Entered[];
  /** The server's latest, which is a moment behind the rest. */
  tally: Api["Tally"];
};
export type Editing = { setup: Setup; change(changes: Partial<Setup>): void };

/** Each box gets the first of its entries that it can hold. */
export function fit({ boxes }: Setup["description"], entries: Entry[]) {
  const filled = boxes.flatMap(({ name, possible_points: possible }) =>
    entries.filter(([box, points]) => box === name && possible.includes(points)).slice(0, 1),
  );
  const aside = entries.filter((entry) => !filled.includes(entry));
  return { scores: Object.fromEntries(filled), aside };
}

/** The latest entry that is set aside for each box, unless another has taken its place. */
export function unplaced({ scores, aside }: Setup) {
  return aside.filter(
    ([box], place) => !(box in scores) && aside.findIndex(([each]) => each === box) === place,
  );
}

export function diceMissing({ description, faces }: Setup) {
  return description.dice_count - faces.length;
}

export function ownSheet({ short, scores, extra, description }: Setup) {
  return short ? completed(short, description) : shortOf(scores, extra, description);
}

export function opponentSheets(setup: Setup) {
  return setup.opponents.map((each) => completed(each, setup.description, ownSheet(setup)));
}

/** The player's, and then those of the opponents if the aim looks at them. */
export function sheetsInPlay(setup: Setup) {
  return [ownSheet(setup), ...(setup.aim === "win" ? opponentSheets(setup) : [])];
}

/** From the position that the server has made of the dice and the player's boxes. */
export function aimedPosition(setup: Setup, plain: Api["SheetPosition"]): Api["SheetPosition"] {
  const { aim, target } = setup;
  const [{ upper, total }, ...opponents] = sheetsInPlay(setup);
  const position = { ...plain, upper, total };
  if (aim === "points") return position;
  return aim === "target" ? { ...position, aim, target } : { ...position, aim, opponents };
}

export function filledSheet(setup: Setup): Api["FilledSheet"] {
  const { description, short, faces, rollsLeft } = setup;
  const { scores, extra } = short
    ? { scores: standInScores(ownSheet(setup), description), extra: 0 }
    : setup;
  const { name: rules, settings } = description;
  const dice = diceMissing(setup) > 0 ? undefined : faces.join("");
  return { rules, settings, scores, extra, dice, rolls_left: rollsLeft };
}

export function tallyOf(sheet: Api["FilledSheet"]) {
  return api<Api["Tally"]>("/tally", { body: sheet });
}
