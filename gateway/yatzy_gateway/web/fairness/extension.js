/** Fair dice at the table: this browser's part in them, and the promise made before the game. */

import { stylesReady } from "../core/styles.js";
import { scriptWasLost } from "../core/upgrade.js";
import { t } from "./texts.js";
import { witnessGames } from "./witness.js";

/** @param {import("../table/interface.js").Table} table */
export function attach(table) {
  witnessGames(table);
  table.menu.push({
    icon: "die",
    label: () => t("promise"),
    async action() {
      const { openPromise } = await import("./report.js").catch(scriptWasLost);
      await stylesReady();
      const { current, next } = table.view.fairness;
      const promised = next ?? current;
      if (promised) openPromise(promised);
    },
  });
}
