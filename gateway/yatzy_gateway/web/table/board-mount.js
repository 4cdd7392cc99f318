/** Fetches the board of the game being played, keeps it drawn, and hands it the keyboard. */

import { familyFolder } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { stylesReady } from "../core/styles.js";
import { t as common } from "../core/texts.js";
import { reloadOnceReachable } from "../core/upgrade.js";
import { t } from "./texts.js";

/** @typedef {import("./interface.js").Board} Board */
/** @typedef {import("./interface.js").Table} Table */
/** @typedef {{ element: HTMLElement, current: Board | null }} MountedBoard */

/** The level from which advice needs a panel; the one below is only the guard. */
const FIRST_LEVEL_WITH_PANEL = 2;

/**
 * @param {import("./table.js").LiveTable} table
 * @returns {MountedBoard}
 */
export function mountBoard(table) {
  /** @type {MountedBoard} */
  const mounted = { element: h("div", { class: "board-area" }), current: null };
  /** @type {Map<string, { createBoard(table: Table): Board } | null>} null while it is fetched */
  const families = new Map();
  let life = new AbortController();
  let madeFor = "";
  const acting = { seat: table.view.you.seats.at(0), playedFor: 0 };

  /** @param {string} family */
  async function fetchFamily(family) {
    families.set(family, null);
    try {
      const module = await import(`../games/${familyFolder(family)}/board.js`);
      await stylesReady();
      families.set(family, module);
      table.redraw();
    } catch (error) {
      console.error(error);
      const retry = h(
        "button",
        { class: "button", onclick: () => location.reload() },
        common("retry"),
      );
      fill(
        mounted.element,
        h("div", { class: "card stack" }, h("p", null, t("board.missing")), retry),
      );
      reloadOnceReachable();
    }
  }

  /** @param {import("./interface.js").LogEntry[]} entries */
  function draw(entries) {
    const { view } = table;
    if (!families.has(view.family)) fetchFamily(view.family);
    const family = families.get(view.family);
    const wanted = family && view.game ? `${view.game_number} ${view.rules}` : "";
    if (wanted !== madeFor) {
      madeFor = wanted;
      life.abort();
      life = new AbortController();
      mounted.current = family && wanted ? family.createBoard(scoped(table, life.signal)) : null;
      fill(mounted.element, mounted.current?.element);
    }
    const levels = view.you.seats.map((seat) => view.players[seat].advice_level);
    const advised = view.phase === "playing" && Math.max(...levels) >= FIRST_LEVEL_WITH_PANEL;
    table.slots.advice.hidden = !advised;
    mounted.current?.draw(view, entries);
    noteWhoActs(view, entries);
  }

  /**
   * The same button means something else once it moves for another player at this device, or a
   * computer has moved in the player's place.
   * @param {import("./interface.js").View} view
   * @param {import("./interface.js").LogEntry[]} entries
   */
  function noteWhoActs({ turn, you, version }, entries) {
    if (turn !== null && you.seats.includes(turn)) acting.seat = turn;
    if (entries.some(({ by, seat }) => by && you.seats.includes(seat))) acting.playedFor = version;
    mounted.element.dataset.context = `${acting.seat} ${acting.playedFor}`;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const typing =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && !event.key.startsWith("Arrow")) return;
    if (table.isFrozen || document.querySelector("dialog[open]")) return;
    if (mounted.current?.key?.(event)) event.preventDefault();
  }

  table.on("draw", draw);
  table.signal.addEventListener("abort", () => life.abort());
  addEventListener("keydown", press, { signal: table.signal });
  draw([]);
  return mounted;
}

/**
 * The table as one board sees it: what that board listens to ends with it.
 * @param {import("./table.js").LiveTable} table
 * @param {AbortSignal} signal
 * @returns {Table}
 */
function scoped(table, signal) {
  /** @type {Table["on"]} */
  const on = (name, listener) => table.on(name, listener, signal);
  return Object.create(table, { signal: { value: signal }, on: { value: on } });
}
