/** A game alone is played against one's own best under the same rules. */

import { loadPart } from "../advice/families.js";
import { personalBests, rulesKey } from "./bests.js";
import { checkWaitingGames } from "./checking.js";
import { counts, gameId } from "./format.js";
import { listGames } from "./store.js";

/** @import { Table } from "../table/interface.js" */

/**
 * @param {{ rules: string, settings: object }} game
 * @param {string} id the game's own, which is not its own rival
 */
async function bestOfOthers(game, id) {
  // What cannot be checked now does not count.
  await checkWaitingGames().catch(() => {});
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
 * @param {import("./format.js").StoredGame} game the one that the table shows as finished
 */
export async function tellOutcome(table, game) {
  const { family, record } = game;
  const part = await loadPart(family, "best");
  const best = await bestOfOthers(game, game.id);
  const result = part?.result(record, 0) ?? null;
  if (!part || result === null || table.view.game_number !== record.game_number) return;
  const beats = best && (part.lowerIsBetter ? result < best.result : result > best.result);
  const isNew = Boolean(beats) && counts(game) && game.results[0] !== null;
  table.emit("best", best?.text ?? null);
  table.emit("outcome", { text: part.resultText(result), isNew });
}
