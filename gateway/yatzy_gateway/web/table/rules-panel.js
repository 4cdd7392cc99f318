/** The game and its house rules: the host changes and locks them, and everyone sees them. */

import { field, select } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { Drafts } from "../house-rules/drafts.js";
import { settingFields } from "../house-rules/fields.js";
import { rulesAddress } from "../house-rules/link.js";
import { openPanel } from "./panel.js";
import { t } from "./settings-texts.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */

/** @type {WeakMap<LiveTable, { rules: string, drafts: Drafts }>} */
const draftsByTable = new WeakMap();
/** @type {Map<string, import("./interface.js").View["settings"]>} by table and game */
const houseRulesLeft = new Map();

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
      settingFields({
        words,
        settings,
        values,
        editable: (setting) => mayChange && !(inPlay && setting.fixed_in_play),
        drafts: draftsOf(table),
        change: (name, value) => table.request("set_rules", { settings: { [name]: value } }),
      }),
      h(
        "div",
        { class: "button-row" },
        h(
          "a",
          {
            class: "button",
            href: rulesAddress(table.ruleSet(), values),
            onclick: (/** @type {MouseEvent} */ event) => read(table, event),
          },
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
  openPanel(table, t("rules"), rulesPanel).addEventListener("close", () => settleRules(table));
}

/**
 * Whatever goes on from the house rules asks here first. It waits until all that has been entered
 * is in force, and else puts the reader before the field that was refused.
 * @param {LiveTable} table
 */
export async function settleRules(table) {
  const isSettled = !table.signal.aborted && (await draftsOf(table).settle());
  if (table.signal.aborted) return false;
  if (!isSettled && !draftsOf(table).reveal()) {
    openRules(table);
    draftsOf(table).reveal();
  }
  return isSettled;
}

/**
 * What was entered for one game means nothing in another.
 * @param {LiveTable} table
 */
function draftsOf(table) {
  const { rules } = table.view;
  const known = draftsByTable.get(table);
  if (known?.rules === rules) return known.drafts;
  const drafts = new Drafts();
  draftsByTable.set(table, { rules, drafts });
  return drafts;
}

/**
 * The link is as old as the panel, and a house rule may be on its way.
 * @param {LiveTable} table
 * @param {MouseEvent} event
 */
async function read(table, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (!(await settleRules(table))) return;
  const { code, settings } = table.view;
  navigate(rulesAddress(table.ruleSet(), settings), { state: { table: code } });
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
        (rules) => switchGame(table, rules),
        { "data-key": "rules" },
      )
    : h("output", { "aria-live": "off" }, words.t(`rules.${name}`));
  return field(t("game"), control, { inline: true, hint: words.t(`rules.${name}.about`) });
}

/**
 * A host who looks at another game and comes back finds the house rules as they were.
 * @param {LiveTable} table
 * @param {string} rules
 */
function switchGame(table, rules) {
  const { code, rules: left, settings } = table.view;
  houseRulesLeft.set(`${code} ${left}`, settings);
  table.command("set_rules", { rules, settings: houseRulesLeft.get(`${code} ${rules}`) });
}

/** @param {LiveTable} table */
async function lock(table) {
  const question = { title: t("lock.ask"), body: t("lock.about"), yes: t("lock") };
  if ((await settleRules(table)) && (await ask(question))) table.command("lock_rules");
}
