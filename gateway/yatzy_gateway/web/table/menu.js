/** Everything at a table that is not the game itself. */

import { field, toggle } from "../core/controls.js";
import { ask, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { form } from "../core/form.js";
import { icon } from "../core/icons.js";
import { languageSwitch } from "../core/shell.js";
import { t as common } from "../core/texts.js";
import { toast } from "../core/toast.js";
import { advicePanel } from "./advice-levels.js";
import { LONGEST_PASSWORD } from "./entering.js";
import { invitation } from "./invite.js";
import { optionsPanel } from "./options-panel.js";
import { openPanel } from "./panel.js";
import { peoplePanel } from "./people.js";
import { openRules } from "./rules-panel.js";
import { chime, soundOn } from "./sound.js";
import { t } from "./texts.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */
/** @typedef {import("./interface.js").MenuItem} MenuItem */

/**
 * @param {LiveTable} table
 * @param {import("./board-mount.js").MountedBoard} board
 */
export function openMenu(table, board) {
  const { view } = table;
  const keys = matchMedia("(hover: hover)").matches ? board.current?.keys?.() : undefined;
  /**
   * @param {MenuItem["icon"]} picture
   * @param {string} name
   * @param {() => void} action
   * @param {boolean} [shown]
   * @returns {MenuItem}
   */
  const item = (picture, name, action, shown = true) => ({
    icon: picture,
    label: () => t(name),
    action,
    shown: () => shown,
  });
  // The waiting room has these on the page.
  const elsewhere = view.phase !== "waiting";
  const items = [
    item("share", "invite", () => openDialog(t("invite"), invitation(view.code)), elsewhere),
    item("people", "players", () => openPanel(table, t("players"), peoplePanel), elsewhere),
    item("book", "rules", () => openRules(table), elsewhere),
    item("search", "advice", () => openPanel(table, t("advice"), advicePanel), elsewhere),
    item("sliders", "options", () => openPanel(table, t("options"), optionsPanel), elsewhere),
    ...table.menu,
    item("lock", view.you.has_password ? "password.change" : "password.set", () =>
      openPassword(table),
    ),
    item("keyboard", "keys", () => openKeys(keys ?? []), Boolean(keys)),
    item("close", "abandon", () => abandon(table), view.you.host && view.phase === "playing"),
    item("leave", "leave", () => leave(table)),
  ];
  const rows = items
    .filter((each) => each.shown?.(view) ?? true)
    .map((each) => {
      const onclick = () => {
        dialog.close();
        each.action();
      };
      return h("button", { class: "list-row", onclick }, icon(each.icon), each.label());
    });
  const sound = toggle(soundOn.read(), (on) => {
    soundOn.write(on);
    chime();
  });
  const dialog = openDialog(t("table", { code: view.code }), [
    h("div", { class: "menu" }, rows),
    field(t("sound"), sound, { inline: true }),
    field(common("language"), languageSwitch(), { inline: true }),
  ]);
}

/** @param {LiveTable} table */
function openPassword(table) {
  const password = h("input", {
    type: "password",
    maxlength: LONGEST_PASSWORD,
    autocomplete: "new-password",
    autofocus: true,
  });
  const hint = t("password.about", { name: table.view.you.name });
  const dialog = openDialog(
    t("password.title"),
    form(
      field(t("password"), password, { hint }),
      h("button", { class: "button primary" }, t("password.save")),
      async () => {
        await table.request("set_password", { password: password.value });
        dialog.close();
        toast(t(table.view.you.has_password ? "password.saved" : "password.none"));
      },
    ),
  );
}

/** @param {[string, string][]} keys */
function openKeys(keys) {
  const rows = keys.map(([key, use]) => [h("dt", null, h("kbd", null, key)), h("dd", null, use)]);
  openDialog(t("keys"), h("dl", { class: "keys" }, rows));
}

/** @param {LiveTable} table */
async function abandon(table) {
  const question = { title: t("abandon.ask"), body: t("abandon.about"), yes: t("abandon") };
  if (await ask({ ...question, danger: true })) table.command("abandon");
}

/** @param {LiveTable} table */
async function leave(table) {
  const { phase, role } = table.view;
  const body = t(phase === "playing" && role === "player" ? "leave.playing" : "leave.about");
  const question = { title: t("leave.ask"), body, yes: t("leave"), danger: true };
  if (await ask(question)) table.command("leave");
}
