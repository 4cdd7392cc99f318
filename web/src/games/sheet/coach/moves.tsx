/** Holds and entries, in words and in small dice. */

import "./coach.css";
import { DiceRow } from "../../../ui/dice";
import { readMove } from "../notation";
import { boxName } from "../words";
import { t } from "./texts";

/** With the points that each box would get, an entry of none is worded as striking out. */
export type Wording = { rules: string; previews?: Record<string, number> };

export function MoveLabel({ move, ...wording }: Wording & { move: string }) {
  const { hold = "none" } = readMove(move);
  return (
    <span class="move" data-move={move}>
      {hold === "none" ? moveText(move, wording) : [t("hold"), " ", <DiceRow dice={hold} />]}
    </span>
  );
}

export function moveText(move: string, { rules, previews }: Wording) {
  const { hold, box = "" } = readMove(move);
  if (!hold) return t(previews?.[box] === 0 ? "strike" : "enter", { box: boxName(box, rules) });
  return hold === "none" ? t("hold_none") : `${t("hold")} ${[...hold].join("-")}`;
}
