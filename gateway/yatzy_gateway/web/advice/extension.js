/** Advice at the table: the panel, the guard, and the way to their explanation. */

import { scriptWasLost } from "../core/upgrade.js";
import { hasPart } from "./families.js";
import { attachGuard } from "./guard.js";
import { attachPanel } from "./panel.js";
import { t } from "./texts.js";

/** @param {import("../table/interface.js").Table} table */
export function attach(table) {
  async function explain() {
    const { openExplanation } = await import("./explanation.js").catch(scriptWasLost);
    openExplanation(table.view);
  }
  table.menu.push({
    icon: "info",
    label: () => t("about"),
    action: explain,
    shown: (view) => hasPart(view.family, "explanation"),
  });
  attachPanel(table, explain);
  attachGuard(table);
}
