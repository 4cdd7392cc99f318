/** The tables where this device has a place. */

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { formatList } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { giveUpTable, rememberedTables } from "../table/memory.js";
import { t } from "./texts.js";

const SHOWN_AT_FIRST = 3;
const GONE = [401, 403, 404];

/** @typedef {import("../table/memory.js").RememberedTable} RememberedTable */
/** @typedef {import("../core/catalogue.js").WordedRuleSet} WordedRuleSet */

/**
 * @param {WordedRuleSet[]} catalogue
 * @param {AbortSignal} signal
 */
export function yourTables(catalogue, signal) {
  const tables = rememberedTables().filter((table) => !isSpent(table));
  if (!tables.length) return null;
  /** @param {RememberedTable[]} some */
  const rows = (some) => some.map((table) => h("li", null, row(table, catalogue, signal)));
  const list = h("ul", { class: "list" }, rows(tables.slice(0, SHOWN_AT_FIRST)));
  const showAll = () => {
    list.append(...rows(tables.slice(SHOWN_AT_FIRST)));
    more.remove();
  };
  const more = h("button", { class: "button quiet", onclick: showAll }, t("tables.all"));
  return h(
    "section",
    { class: "card stack your-tables" },
    h("h2", null, t("tables")),
    list,
    tables.length > SHOWN_AT_FIRST && more,
  );
}

/**
 * A finished game alone is in the history, and its table holds nothing to come back for.
 * @param {RememberedTable} table
 */
function isSpent({ phase, names }) {
  return phase === "gone" || (phase === "finished" && names?.length === 1);
}

/**
 * Drawn from memory at once, and brought up to date without changing its size.
 * @param {RememberedTable} table
 * @param {WordedRuleSet[]} catalogue
 * @param {AbortSignal} signal
 */
function row({ code, token, rules, names = [], phase }, catalogue, signal) {
  const element = h("a", { class: "list-row", href: `/t/${code}` });
  /** @param {string | undefined} game @param {string[]} players @param {string | undefined} state */
  function draw(game, players, state) {
    const title = catalogue.find(({ name }) => name === game)?.words.t(`rules.${game}`);
    fill(
      element,
      h(
        "span",
        { class: "list-text" },
        h("strong", null, title ? `${title} · ${code}` : code),
        h("span", { class: "hint" }, formatList(players)),
      ),
      state && h("span", { class: ["table-state", state] }, t(`state.${state}`)),
      icon("forward"),
    );
  }
  draw(rules, names, phase);
  api(`/tables/${code}`, { token }).then(
    (/** @type {import("../table/interface.js").View} */ view) => {
      const mine = view.you.seats.includes(view.turn ?? -1);
      draw(
        view.rules,
        view.players.map((player) => player.name),
        mine ? "turn" : view.phase,
      );
    },
    (error) => {
      if (signal.aborted || !GONE.includes(error.status)) return;
      giveUpTable(code, error.status);
      draw(rules, names, "gone");
    },
  );
  return element;
}
