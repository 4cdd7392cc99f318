/** A game alone is played against one's own best under the same rules. */

import { loadPart } from "../advice/families.js";
import { personalBests, rulesKey } from "./bests.js";
import { gameId, withSummary } from "./format.js";
import { listGames } from "./store.js";

/** @import { Table } from "../table/interface.js" */

/**
 * @param {{ rules: string, settings: object }} game
 * @param {string} id the game's own, which is not its own rival
 */
async function bestOfOthers(game, id) {
  const others = (await listGames()).games.filter((other) => other.id !== id);
  return (await personalBests(others)).get(rulesKey(game));
}

/** @param {Table} table */
export async function tellBest(table) {
  const { view } = table;
  const best = await bestOfOthers(view, gameId(view.fairness.current?.commitment ?? ""));
  if (rulesKey(table.view) === rulesKey(view)) table.emit("best", best?.text ?? null);
}

/**
 * @param {Table} table
 * @param {import("./format.js").GameRecord} record of the game that the table shows as finished
 */
export async function tellOutcome(table, record) {
  const { family } = table.view;
  const part = await loadPart(family, "best");
  const game = await withSummary({ record, family, seats: [0], witness: null, review: null });
  const best = await bestOfOthers(game, game.id);
  const result = part?.result(record, 0) ?? null;
  if (!part || result === null || table.view.game_number !== record.game_number) return;
  const beats = best && (part.lowerIsBetter ? result < best.result : result > best.result);
  const isNew = Boolean(beats) && game.results[0] !== null;
  table.emit("best", best?.text ?? null);
  table.emit("outcome", { text: part.resultText(result), isNew });
}
