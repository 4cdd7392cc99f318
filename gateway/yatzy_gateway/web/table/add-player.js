/** Seating a computer, or one more player at this device. */

import { field } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { form } from "../core/form.js";
import { icon } from "../core/icons.js";
import { nameInput, requireName } from "./name-input.js";
import { t } from "./people-texts.js";

/** @param {import("./table.js").LiveTable} table */
export function openAddComputer(table) {
  const { words, computer_players: players } = table.ruleSet();
  /** @param {string} player */
  function seat(player) {
    dialog.close();
    table.command("add_bot", { player });
  }
  const choices = players.map((player) =>
    h(
      "button",
      { class: "list-row", onclick: () => seat(player) },
      icon("computer"),
      h(
        "span",
        { class: "list-text" },
        h("strong", null, words.t(`player.${player}`)),
        h("span", { class: "hint" }, words.t(`player.${player}.about`)),
      ),
    ),
  );
  const dialog = openDialog(t("add.computer.title"), h("div", { class: "list" }, choices));
}

/** @param {import("./table.js").LiveTable} table */
export function openAddLocalPlayer(table) {
  const name = nameInput({ autofocus: true });
  const dialog = openDialog(
    t("add.local.title"),
    form(
      field(t("name"), name, { hint: t("add.local.about") }),
      h("button", { class: "button primary" }, t("add")),
      async () => {
        await table.request("add_local_player", { name: requireName(name) });
        dialog.close();
      },
    ),
  );
}
