/** The game and its house rules: the host changes and locks them, and everyone sees them. */

import { field, select } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { settingsForm } from "../house-rules/form.js";
import { rulesAddress } from "../house-rules/link.js";
import { openPanel } from "./panel.js";
import { t } from "./settings-texts.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */

/** @type {import("./panel.js").Panel} */
export const rulesPanel = {
  shows: ({ view }) => [
    [view.rules, view.settings, view.locked, view.can_switch_rules],
    [view.you.host, view.phase, view.players.length > 1],
  ],
  draw(table) {
    const { settings: values, locked, you, phase, players } = table.view;
    const { words, settings } = table.ruleSet();
    const mayChange = you.host && !locked;
    const inPlay = phase === "playing";
    const whenChangesApply = words.t.has("rules.changing")
      ? words.t("rules.changing")
      : t("rules.in_play");
    return [
      locked && h("p", { class: "notice with-icon" }, icon("lock"), t("rules.locked")),
      mayChange && inPlay && players.length > 1 && h("p", { class: "notice" }, whenChangesApply),
      gameField(table, mayChange && table.view.can_switch_rules),
      settingsForm({
        words,
        settings,
        values,
        editable: (setting) => mayChange && !(inPlay && setting.fixed_in_play),
        onChange: (name, value) => table.command("set_rules", { settings: { [name]: value } }),
      }),
      h(
        "div",
        { class: "button-row" },
        h(
          "a",
          { class: "button", href: rulesAddress(table.ruleSet(), values) },
          icon("book"),
          t("rules.read"),
        ),
        mayChange &&
          h("button", { class: "button", onclick: () => lock(table) }, icon("lock"), t("lock")),
      ),
    ];
  },
};

/** @param {LiveTable} table */
export function openRules(table) {
  openPanel(table, t("rules"), rulesPanel);
}

/**
 * @param {LiveTable} table
 * @param {boolean} editable
 */
function gameField(table, editable) {
  const { name, words } = table.ruleSet();
  const control = editable
    ? select(
        table.catalogue.map((each) => [each.name, each.words.t(`rules.${each.name}`)]),
        name,
        (rules) => table.command("set_rules", { rules }),
        { "data-key": "rules" },
      )
    : h("output", { "aria-live": "off" }, words.t(`rules.${name}`));
  return field(t("game"), control, { inline: true, hint: words.t(`rules.${name}.about`) });
}

/** @param {LiveTable} table */
async function lock(table) {
  const question = { title: t("lock.ask"), body: t("lock.about"), yes: t("lock") };
  if (await ask(question)) table.command("lock_rules");
}
