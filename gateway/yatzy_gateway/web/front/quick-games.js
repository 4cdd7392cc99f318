/** One tap to a game: alone, or against computers where the game needs company. */

import { h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { icon } from "../core/icons.js";
import { toast } from "../core/toast.js";
import { openTable } from "../table/entering.js";
import { ownName } from "../table/memory.js";
import { seatChoices } from "../table/places.js";
import { t } from "./texts.js";

/** @typedef {import("../core/catalogue.js").WordedRuleSet} WordedRuleSet */
/** @typedef {import("../table/entering.js").FirstCommand} FirstCommand */

/** @param {WordedRuleSet[]} catalogue */
export function quickGames(catalogue) {
  let opening = false;

  /**
   * @param {WordedRuleSet} rules
   * @param {number | undefined} seats when not the game's default
   * @param {HTMLElement} button
   */
  async function play({ name, players, computer_players: computers }, seats, button) {
    if (opening) return;
    opening = true;
    button.setAttribute("aria-busy", "true");
    /** @type {FirstCommand[]} */
    const commands = Array((seats ?? players.min) - 1).fill([
      "add_bot",
      { player: computers.at(-1) },
    ]);
    if (seats) commands.unshift(["set_rules", { settings: { seats } }]);
    try {
      await openTable(ownName.read() || t("player"), name, [
        ...commands,
        ["move", { move: "start" }],
      ]);
    } catch (error) {
      toast(errorText(error), "error");
    }
    opening = false;
    button.removeAttribute("aria-busy");
  }

  /**
   * @param {WordedRuleSet} rules
   * @param {number} [seats]
   */
  function row(rules, seats) {
    const key = seats ? `${rules.name}.${seats}` : rules.name;
    const button = h(
      "button",
      { class: "list-row", "data-rules": key, onclick: () => play(rules, seats, button) },
      h(
        "span",
        { class: "list-text" },
        h("strong", null, rules.words.t(`rules.${key}`)),
        h("span", { class: "hint" }, rules.words.t(`rules.${key}.about`)),
      ),
      icon("forward"),
    );
    return button;
  }

  /** @param {WordedRuleSet} rules */
  function rows(rules) {
    const others = seatChoices(rules).filter((seats) => seats !== rules.players.min);
    return [row(rules), others.map((seats) => row(rules, seats))];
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
      h("div", { class: "list" }, games.map(rows)),
    );

  const forOne = catalogue.filter((rules) => rules.players.min === 1);
  const forMore = catalogue.filter((rules) => rules.players.min > 1);
  return [card("alone", forOne), card("computers", forMore)];
}
