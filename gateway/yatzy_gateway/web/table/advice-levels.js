/** The advice levels: the mark by a name, and the host's control of them. */

import { field, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "./settings-texts.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */
/** @typedef {import("./interface.js").Player} Player */

/** @param {number} level */
export function levelMark(level) {
  const words = t("level.mark", { level });
  const attributes = { class: "level-mark", role: "img", "aria-label": words, title: words };
  return level > 0 && h("span", attributes, `🔍${level}`);
}

/**
 * @param {import("../core/catalogue.js").Words} words
 * @param {number} level
 * @param {string} [part]
 */
export function levelText(words, level, part = "") {
  const key = `level.${level}${part}`;
  return words.t.has(key) ? words.t(key) : t(key);
}

/**
 * @param {LiveTable} table
 * @param {Player} player
 * @param {string} label
 */
export function levelField(table, { name, advice_level: chosen }, label) {
  const { words, advice_levels: levels } = table.ruleSet();
  const text = (/** @type {number} */ level) =>
    level ? `${level} ${levelText(words, level)}` : levelText(words, 0);
  const control =
    table.view.you.host && !table.view.locked
      ? select(
          [0, ...levels].map((level) => [level, text(level)]),
          chosen,
          (level) => table.command("set_advice_level", { name, level }),
          { "data-key": `level-${name}` },
        )
      : h("output", { "aria-live": "off" }, text(chosen));
  const hint = chosen ? levelText(words, chosen, ".about") : undefined;
  const element = field(label, control, { inline: true, hint });
  element.classList.add("level-field");
  return element;
}

/** @param {LiveTable} table */
function people({ view }) {
  return [...view.players, ...view.waiting].filter((player) => !player.bot && !player.left);
}

/** @type {import("./panel.js").Panel} */
export const advicePanel = {
  shows: (table) => [
    people(table).map((player) => [player.name, player.advice_level]),
    [table.view.you.host, table.view.locked, table.view.rules],
  ],
  draw: (table) => [
    h("p", { class: "hint" }, t(table.view.locked ? "levels.locked" : "levels.about")),
    people(table).map((player) => levelField(table, player, player.name)),
  ],
};
