/** Who won, and the way to the next game. */

import { avatar } from "../core/avatar.js";
import { h } from "../core/dom.js";
import { formatList, formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { levelMark } from "./advice-levels.js";
import { openRules } from "./rules-panel.js";
import { t } from "./texts.js";
import { placesNote, startButtons, startShows } from "./waiting-room.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */

/**
 * @param {LiveTable} table
 * @returns {import("./panel.js").Panel}
 */
export function resultPanel(table) {
  /** @type {import("./interface.js").TableEvents["outcome"] | null} */
  let outcome = null;
  table.on("outcome", (told) => {
    outcome = told;
  });
  table.on("view", ({ view }) => {
    if (view.phase !== "finished") outcome = null;
  });

  return {
    shows: ({ view, best }) =>
      view.phase === "finished" && [view.players, startShows(table), view.you, best, outcome],
    draw({ view, best }) {
      if (view.phase !== "finished") return null;
      const alone = view.players.length === 1;
      const rules = { class: "button", "data-key": "rules", onclick: () => openRules(table) };
      return [
        h("h2", null, icon("crown"), h("span", null, (alone && outcome?.text) || headline(view))),
        alone
          ? best !== null &&
            h("p", { class: "solo-best" }, t(outcome?.isNew ? "best.new" : "best.is", { best }))
          : ranking(view),
        table.slots.result,
        placesNote(table),
        h(
          "div",
          { class: "button-row" },
          view.you.host && h("button", rules, t("rules.switch")),
          startButtons(table, t("again")),
        ),
      ];
    },
  };
}

/** @param {import("./interface.js").View} view */
function headline({ players, you }) {
  if (players.length === 1) return t("result.alone", { count: players[0].total });
  const winners = players.filter((player) => player.place === 1).map((player) => player.name);
  if (winners.length > 1) return t("result.shared", { names: formatList(winners) });
  const mine = you.seats.length === 1 && players[you.seats[0]].place === 1;
  return t(mine ? "result.you" : "result.winner", { name: winners[0] });
}

/** @param {import("./interface.js").View} view */
function ranking({ players }) {
  const ranked = [...players.entries()].sort(([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0));
  return h(
    "ol",
    {
      class: "ranking",
      style: { "--rows": players.length > 3 ? Math.ceil(players.length / 2) : players.length },
    },
    ranked.map(([seat, player]) =>
      h(
        "li",
        { value: player.place },
        h("span", { class: "place" }, `${player.place}.`),
        avatar(player.name, seat, players),
        h("span", { class: "ranked-name" }, player.name),
        levelMark(player.advice_level),
        h("strong", null, formatNumber(player.total)),
      ),
    ),
  );
}
