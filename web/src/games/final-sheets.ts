/** A finished game's sheet, for the families that have more of one than the totals. */

import type { ComponentChildren } from "preact";
import type { GameRecord } from "../api/types";
import type { Review } from "../coach/parts";
import { scriptWasLost } from "../site/upgrade";

/** `review` is missing until it has come, and for a family that has none. */
export type FinalSheetPart = {
  FinalSheet(props: { record: GameRecord; review?: Review }): ComponentChildren;
};

const FINAL_SHEETS: Record<string, (() => Promise<FinalSheetPart>) | undefined> = {
  sheet: () => import("./sheet/final-sheet"),
  "sixty-six": () => import("./sixty-six/final-sheet"),
};

export function loadFinalSheet(family: string) {
  return FINAL_SHEETS[family]?.().catch(scriptWasLost);
}
