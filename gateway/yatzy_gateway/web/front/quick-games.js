/** One tap to a game: alone, or against computers where the game needs company. */

import { h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { icon } from "../core/icons.js";
import { toast } from "../core/toast.js";
import { openTable } from "../table/entering.js";
import { ownName } from "../table/memory.js";
import { t } from "./texts.js";

/** @typedef {import("../core/catalogue.js").WordedRuleSet} WordedRuleSet */
/** @typedef {import("../table/entering.js").FirstCommand} FirstCommand */

/** @param {WordedRuleSet[]} catalogue */
export function quickGames(catalogue) {
  let opening = false;

  /**
   * @param {WordedRuleSet} rules
   * @param {HTMLElement} button
   */
  async function play({ name, players, computer_players: computers }, button) {
    if (opening) return;
    opening = true;
    button.setAttribute("aria-busy", "true");
    /** @type {FirstCommand[]} */
    const company = Array(players.min - 1).fill(["add_bot", { player: computers.at(-1) }]);
    try {
      await openTable(ownName.read() || t("player"), name, [
        ...company,
        ["move", { move: "start" }],
      ]);
    } catch (error) {
      toast(errorText(error), "error");
    }
    opening = false;
    button.removeAttribute("aria-busy");
  }

  /** @param {WordedRuleSet} rules */
  function row(rules) {
    const button = h(
      "button",
      { class: "list-row", "data-rules": rules.name, onclick: () => play(rules, button) },
      h(
        "span",
        { class: "list-text" },
        h("strong", null, rules.words.t(`rules.${rules.name}`)),
        h("span", { class: "hint" }, rules.words.t(`rules.${rules.name}.about`)),
      ),
      icon("forward"),
    );
    return button;
  }

  /**
   * @param {string} title
   * @param {WordedRuleSet[]} games
   */
  const card = (title, games) =>
    games.length > 0 &&
    h(
      "section",
      { class: ["card stack quick-games", title] },
      h("h2", null, t(title)),
      h("p", { class: "hint" }, t(`${title}.about`)),
      h("div", { class: "list" }, games.map(row)),
    );

  const forOne = catalogue.filter((rules) => rules.players.min === 1);
  const forMore = catalogue.filter((rules) => rules.players.min > 1);
  return [card("alone", forOne), card("computers", forMore)];
}
