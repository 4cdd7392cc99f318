/** The history at the table: finished games are kept, and a solo game knows its best score. */

import { askPatiently } from "../advice/waiting.js";
import { fill } from "../core/dom.js";

/** @import { Table, View } from "../table/interface.js" */

/** @param {Table} table */
export function attach(table) {
  const buttons = table.slots.result;
  let handled = "";
  let bestFor = "";

  /** @param {View} view */
  async function keepLastGame(view) {
    const record = await askPatiently(
      () => table.api("/record"),
      () => {},
      table.signal,
    );
    const { keepFinishedGame } = await import("./finished.js");
    const offered = await keepFinishedGame(record, view, table.signal);
    if (table.view.game_number === record.game_number) fill(buttons, offered);
  }

  /** @param {View} view */
  async function tellBest(view) {
    const [{ listGames }, { personalBests, rulesKey }] = await Promise.all([
      import("./store.js"),
      import("./bests.js"),
    ]);
    const thisGame = view.fairness.current?.commitment ?? "";
    const earlier = (await listGames()).games.filter(({ id }) => !thisGame.startsWith(id));
    const { result = null } = (await personalBests(earlier)).get(rulesKey(view)) ?? {};
    if (rulesKey(table.view) === rulesKey(view)) table.emit("best", result);
  }

  table.on("view", ({ view }) => {
    // A phone that slept through the end of a game wakes in the next, and keeps the last one then.
    const stage = `${view.game_number} ${view.phase === "finished"}`;
    if (stage !== handled) {
      handled = stage;
      fill(buttons);
      if (view.has_record) {
        keepLastGame(view).catch(() => {
          handled = "";
        });
      }
    }
    const solo = JSON.stringify([view.game_number, view.rules, view.settings]);
    if (view.game && view.players.length === 1 && view.you.seats.length === 1 && solo !== bestFor) {
      bestFor = solo;
      tellBest(view);
    }
  });
}
