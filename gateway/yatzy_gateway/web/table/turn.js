/** Whose turn it is, in words. */

import { t } from "./texts.js";

/** @typedef {import("./interface.js").View} View */

/** @param {View} view */
export function isMyTurn({ turn, you, players, time_up: isTimeUp }) {
  return turn !== null && you.seats.includes(turn) && !players[turn].stand_in && !isTimeUp;
}

/** @param {View} view */
export function turnText(view) {
  if (view.turn === null) return t(`phase.${view.phase}`);
  const { name, stand_in: standIn } = view.players[view.turn];
  if (standIn || view.time_up) return t("turn.stand_in", { name });
  if (!isMyTurn(view)) return t("turn.other", { name });
  return t(view.you.seats.length > 1 ? "turn.shared" : "turn.mine", { name });
}
