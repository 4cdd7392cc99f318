/** When a game's places and the number seated do not agree: who sits out, and what would fit. */

/** @typedef {import("./interface.js").View} View */

/**
 * The names of those seated for whom the next game has no place.
 * @param {View} view
 */
export function sittingOut(view) {
  return view.sitting_out ?? [];
}

/** @param {View} view */
export function seated({ players, waiting }) {
  return [...players, ...waiting].filter((player) => !player.left);
}

/**
 * The numbers of players that a game's `seats` setting offers, the fewest first.
 * @param {import("../core/catalogue.js").RuleSet} rules
 */
export function seatChoices({ settings }) {
  return (settings.find(({ name }) => name === "seats")?.choices ?? []).map(Number).sort();
}

/**
 * Another number of seats that lets the game start, or lets more of those seated play.
 * @param {import("./table.js").LiveTable} table
 */
export function betterSeats(table) {
  const { view } = table;
  const fitting = seatChoices(table.ruleSet()).findLast((seats) => seats <= seated(view).length);
  return !view.locked && fitting !== view.settings.seats ? fitting : undefined;
}
