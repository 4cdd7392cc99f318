/** How the table is run: the turn clock, the computers' pace, and who may watch. */

import { field, toggle } from "../core/controls.js";
import { hostsChoice } from "./hosts-choice.js";
import { t } from "./settings-texts.js";
import { watchingFields } from "./watching.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */

const CLOCK_SECONDS = [0, 15, 30, 60, 120, 300];

/** @param {number} seconds */
export function clockText(seconds) {
  if (!seconds) return t("clock.off");
  return seconds % 60 ? t("seconds", { count: seconds }) : t("minutes", { count: seconds / 60 });
}

/** @type {import("./panel.js").Panel} */
export const optionsPanel = {
  shows: ({ view }) => [view.clock.seconds, view.pace, view.watch, view.you.host, view.role],
  draw(table) {
    const { clock, pace, role } = table.view;
    const times = [...new Set([...CLOCK_SECONDS, clock.seconds])].sort((a, b) => a - b);
    const timeChoice = hostsChoice(table, "clock", times, clockText, clock.seconds, (seconds) =>
      table.command("set_clock", { seconds }),
    );
    const fast = toggle(
      pace === "fast",
      (on) => table.command("set_pace", { pace: on ? "fast" : "normal" }),
      { "data-key": "pace", disabled: role === "spectator" },
    );
    return [
      field(t("clock"), timeChoice, { inline: true, hint: t("clock.about") }),
      field(t("pace"), fast, { inline: true, hint: t("pace.about") }),
      watchingFields(table),
    ];
  },
};
