/** The history at the table: finished games are kept, and a solo game knows its best score. */

import { askPatiently } from "../advice/waiting.js";
import { fill, h } from "../core/dom.js";
import { scriptWasLost } from "../core/upgrade.js";
import { awaitGame } from "./awaited.js";
import { t } from "./texts.js";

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
    const [{ keepFinishedGame, ownSeats }, { resultButtons }] = await Promise.all([
      import("./finished.js"),
      import("./result-buttons.js"),
    ]).catch(scriptWasLost);
    const game = await keepFinishedGame(record, ownSeats(record, view));
    const offered = await resultButtons(game, table.signal);
    const isStillShown = table.view.game_number === record.game_number;
    if (isStillShown) fill(buttons, offered);
    if (!playsAlone(table.view)) return;
    const { tellBest, tellOutcome } = await import("./solo.js");
    // After a quick "play again", the best was looked up before this game was kept.
    await (isStillShown ? tellOutcome(table, game) : tellBest(table));
  }

  table.on("view", ({ view }) => {
    awaitGame(view);
    // A phone that slept through the end of a game wakes in the next, and keeps the last one then.
    const stage = `${view.game_number} ${view.phase === "finished"}`;
    if (stage !== handled) {
      handled = stage;
      const isComing = view.has_record && view.phase === "finished";
      fill(buttons, isComing && h("p", { class: "hint" }, t("fetching")));
      if (view.has_record) {
        keepLastGame(view).catch(() => {
          handled = "";
        });
      }
    }
    const solo = JSON.stringify([view.game_number, view.rules, view.settings]);
    if (view.phase === "playing" && playsAlone(view) && solo !== bestFor) {
      bestFor = solo;
      // Without its script there is no best to show, and the game goes on.
      import("./solo.js").then(({ tellBest }) => tellBest(table)).catch(() => {});
    }
  });
}

/** @param {View} view */
function playsAlone({ players, you }) {
  return players.length === 1 && you.seats.length === 1;
}
