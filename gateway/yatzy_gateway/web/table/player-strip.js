/** The players with their totals: a strip above the board on a phone, a list beside it otherwise. */

import { avatar, seatColour } from "../core/avatar.js";
import { h, refill } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { useStyles } from "../core/styles.js";
import { levelMark } from "./advice-levels.js";
import { isAway, openPerson, tagsOf } from "./people.js";
import { openRules } from "./rules-panel.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "player-strip.css");

/** @typedef {import("./table.js").LiveTable} LiveTable */

/** With more players than this, a phone has no room for their tokens. */
const MOST_WITH_TOKENS = 3;
/** The characters of a name that fit beside a token, with that many players. */
const SHORT_NAME = 12;
/** With more than this, it has no room for two lines of a name either. */
const MOST_WITH_WHOLE_NAMES = 4;
/** The characters that fit at full size with six players. */
const SHORT_TOTAL = 5;

/**
 * @param {LiveTable} table
 * @param {import("./board-mount.js").MountedBoard} board
 * @returns {import("./panel.js").Panel}
 */
export function playerStrip(table, board) {
  /** @type {HTMLElement[]} by seat */
  const badges = [];
  /** @param {number} seat */
  function badge(seat) {
    const content = h("span", null, board.current?.badge?.(table.view, seat));
    badges[seat] ??= h("span", { class: "badge" });
    refill(badges[seat], content.innerHTML, () => [...content.childNodes]);
    return badges[seat];
  }
  const updateBadges = () => table.view.players.map((_, seat) => badge(seat));
  table.on("view", updateBadges);
  // A board says so when what it shows changes between two views.
  board.element.addEventListener("badgeschanged", updateBadges);

  /**
   * @param {import("./interface.js").Player} player
   * @param {number} seat
   */
  function chip(player, seat) {
    const computer = player.bot || player.stand_in;
    const away = isAway(table, player);
    const onTurn = seat === table.view.turn;
    const total = formatNumber(player.total);
    return h(
      "button",
      {
        class: ["player", away && "away"],
        style: { "--seat": seatColour(seat) },
        "aria-current": onTurn,
        "data-key": `seat-${seat}`,
        onclick: () => openPerson(table, player.name),
      },
      avatar(player.name, seat, table.view.players),
      h(
        "span",
        { class: "player-name" },
        computer ? icon("computer") : away && icon("offline"),
        h("span", null, player.name),
      ),
      h("span", { class: "player-tags" }, tagsOf(table, player).join(" · ")),
      h("span", { class: ["player-total", total.length > SHORT_TOTAL && "long"] }, total),
      levelMark(player.advice_level),
      badge(seat),
    );
  }

  return {
    shows: ({ view, present, best }) => [
      [view.players, view.turn, view.host],
      [view.rules, view.can_switch_rules, present, best],
    ],
    draw: ({ view }) =>
      h(
        "div",
        {
          class: [
            "players",
            isCrowded(view.players) && "crowded",
            view.players.length <= MOST_WITH_WHOLE_NAMES && "whole-names",
          ],
          role: "group",
          "aria-label": t("players"),
        },
        view.players.map(chip),
        view.players.length === 1 && soloChips(table),
      ),
  };
}

/**
 * Alone, the opponent is one's own best, and the rules are one tap away.
 * @param {LiveTable} table
 */
function soloChips(table) {
  const { rules, can_switch_rules: canSwitch } = table.view;
  return [
    h(
      "p",
      { class: "player aside" },
      h("span", { class: "player-name" }, h("span", null, t("best"))),
      h("span", { class: "player-total" }, table.best ?? "–"),
    ),
    h(
      "button",
      { class: "player aside", "data-key": "rules", onclick: () => openRules(table) },
      h(
        "span",
        { class: "player-name" },
        h("span", null, t(canSwitch ? "rules.switch" : "rules.short")),
      ),
      h("span", { class: "player-total" }, table.ruleSet().words.t(`rules.${rules}`)),
    ),
  ];
}

/** @param {import("./interface.js").Player[]} players */
function isCrowded(players) {
  const hasLongName = players.some(({ name }) => name.length > SHORT_NAME);
  return players.length + Number(hasLongName) > MOST_WITH_TOKENS;
}
