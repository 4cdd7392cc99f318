/** Personal bests: one for each rule set with its house rules. */

import { loadPart } from "../advice/families.js";
import { counts } from "./format.js";

/** @import { GameSummary } from "./format.js" */
/** @typedef {{ game: GameSummary, seat: number, result: number, text: string }} Best */

/** @param {{ rules: string, settings: object }} game */
export function rulesKey({ rules, settings }) {
  return JSON.stringify([rules, Object.entries(settings).sort()]);
}

/**
 * @param {GameSummary[]} games newest first, so that the first to reach a result keeps it
 * @returns {Promise<Map<string, Best>>} by `rulesKey`
 */
export async function personalBests(games) {
  /** @type {Map<string, Best>} */
  const bests = new Map();
  for (const game of games.filter(counts)) {
    const part = await loadPart(game.family, "best");
    for (const seat of game.seats) {
      const result = game.results[seat];
      if (!part || result === null) continue;
      const held = bests.get(rulesKey(game))?.result ?? result;
      if (part.lowerIsBetter ? result > held : result < held) continue;
      bests.set(rulesKey(game), { game, seat, result, text: part.resultText(result) });
    }
  }
  return bests;
}
