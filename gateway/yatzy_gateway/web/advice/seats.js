/** @import { Player, View } from "../table/interface.js" */

/**
 * The player whom the game waits for, if they sit at this device.
 * @param {View} view
 * @returns {Player | null}
 */
export function ownPlayerOnTurn({ phase, turn, you, players }) {
  return phase === "playing" && turn !== null && you.seats.includes(turn) ? players[turn] : null;
}

/**
 * The players at this device who have advice on.
 * @param {View} view
 */
export function ownAdvisedPlayers({ you, players }) {
  return you.seats.map((seat) => players[seat]).filter((player) => player.advice_level > 0);
}
