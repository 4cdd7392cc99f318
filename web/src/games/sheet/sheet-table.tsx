/** What the table page needs of a sheet game. */

import type { Api, View } from "../../api/types";
import { undoKey } from "../../table/undo";
import { t } from "./board-texts";
import { SavedRolls } from "./roll-button";

export { Board } from "./board";
export { Advice, spokenAdvice, suggestion } from "./coach/advice";
export { guardQuestion } from "./coach/guard";

export function Badge({ view, seat }: { view: View<Api["SheetView"]>; seat: number }) {
  return view.phase === "playing" && <SavedRolls count={view.game.sheets[seat].saved_rolls} />;
}

export function keys({ game }: View<Api["SheetView"]>) {
  return [
    ["R", t("key.roll")],
    [`1–${game.dice_count}`, t("key.hold")],
    ["↑ ↓", t("key.box")],
    ["Enter", t("key.enter")],
    undoKey(),
  ];
}
