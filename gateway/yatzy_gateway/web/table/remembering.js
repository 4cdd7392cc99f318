/** Keeps the device's memory of a table up to date, and tells a returning host who has the role. */

import { tell } from "../core/dialog.js";
import { rememberedTables, rememberTable } from "./memory.js";
import { t } from "./texts.js";

/**
 * @param {import("./table.js").LiveTable} table
 * @param {string} token
 */
export function keepRemembered(table, token) {
  let remembered = "";
  let wasHost = rememberedTables().some((each) => each.token === token && each.isHost);
  table.on("view", ({ view: { code, rules, phase, players, you, host }, entries }) => {
    const sawChange = entries.some(({ kind }) => kind === "host_changed");
    if (wasHost && !you.host && !sawChange) {
      tell(t("new_host"), t("new_host.about", { name: host?.name }));
    }
    wasHost = you.host;
    const names = players.map((player) => player.name);
    const summary = { code, token, rules, phase, names, isHost: you.host };
    if (JSON.stringify(summary) !== remembered) rememberTable(summary);
    remembered = JSON.stringify(summary);
  });
}
