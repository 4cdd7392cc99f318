/** How the table is run: the turn clock, the computers' pace, and who may watch. */

import { field, select, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "./settings-texts.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */

const CLOCK_SECONDS = [0, 15, 30, 60, 120, 300];
const WATCHERS = ["anyone", "listed", "no_one"];

/** @param {number} seconds */
export function clockText(seconds) {
  if (!seconds) return t("clock.off");
  return seconds % 60 ? t("seconds", { count: seconds }) : t("minutes", { count: seconds / 60 });
}

/** @type {import("./panel.js").Panel} */
export const optionsPanel = {
  shows: ({ view }) => [view.clock.seconds, view.pace, view.watch, view.you.host, view.role],
  draw(table) {
    const { clock, pace, watch, you, role } = table.view;
    const times = [...new Set([...CLOCK_SECONDS, clock.seconds])].sort((a, b) => a - b);
    const timeChoice = hostsChoice(table, "clock", times, clockText, clock.seconds, (seconds) =>
      table.command("set_clock", { seconds }),
    );
    const watchChoice = hostsChoice(
      table,
      "watch",
      WATCHERS,
      (who) => t(`watch.${who}`),
      watch.who,
      (who) => table.command("set_watching", { who, names: watch.names }),
    );
    const fast = toggle(
      pace === "fast",
      (on) => table.command("set_pace", { pace: on ? "fast" : "normal" }),
      { "data-key": "pace", disabled: role === "spectator" },
    );
    const names = h("input", {
      value: watch.names.join(", "),
      maxlength: 1000,
      readonly: !you.host,
      "data-key": "names",
      onchange() {
        const listed = names.value.split(/[,;]/).map((name) => name.trim());
        table.command("set_watching", { who: "listed", names: listed.filter(Boolean) });
      },
    });
    return [
      field(t("clock"), timeChoice, { inline: true, hint: t("clock.about") }),
      field(t("pace"), fast, { inline: true, hint: t("pace.about") }),
      field(t("watch"), watchChoice, { inline: true, hint: t("watch.about") }),
      watch.who === "listed" && field(t("watch.names"), names, { hint: t("watch.names.about") }),
    ];
  },
};

/**
 * A choice for the host, and plain text for the others.
 * @template Value
 * @param {LiveTable} table
 * @param {string} key
 * @param {Value[]} values
 * @param {(value: Value) => string} text
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
function hostsChoice(table, key, values, text, chosen, onChoose) {
  if (!table.view.you.host) return h("output", { "aria-live": "off" }, text(chosen));
  const options = values.map((value) => /** @type {[Value, string]} */ ([value, text(value)]));
  return select(options, chosen, onChoose, { "data-key": key });
}
