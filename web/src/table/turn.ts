/** Whose turn it is. */

import { useLayoutEffect } from "preact/hooks";
import type { View } from "../api/types";
import { callInTitle } from "../site/shell";
import { t } from "./texts";

/** The player whom the game waits for, if they sit at this device. */
export function ownPlayerOnTurn({ turn, you, players }: View) {
  return turn !== null && you.seats.includes(turn) ? players[turn] : null;
}

export function isMyTurn(view: View) {
  return ownPlayerOnTurn(view)?.stand_in === false && !view.time_up;
}

/** For the tab's title. */
export function useCallInTitle(view: View | null) {
  const call = view && isMyTurn(view) ? `🎲 ${turnText(view)}` : "";
  useLayoutEffect(() => {
    callInTitle.value = call;
    return () => {
      callInTitle.value = "";
    };
  }, [call]);
}

export function turnText(view: View) {
  if (view.turn === null) return t(`phase.${view.phase}`);
  const { name, stand_in: standIn } = view.players[view.turn];
  if (standIn || view.time_up) return t("turn.stand_in", { name });
  if (!isMyTurn(view)) return t("turn.other", { name });
  return t(view.you.seats.length > 1 ? "turn.shared" : "turn.mine", { name });
}
