/** Before a game: invite, seat people, agree on the rules, start. */

import { h } from "../core/dom.js";
import { formatList } from "../core/i18n.js";
import { useStyles } from "../core/styles.js";
import { advicePanel } from "./advice-levels.js";
import { invitation } from "./invite.js";
import { optionsPanel } from "./options-panel.js";
import { live } from "./panel.js";
import { peoplePanel } from "./people.js";
import { betterSeats, seatChoices, sittingOut } from "./places.js";
import { rulesPanel, settleRules } from "./rules-panel.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "waiting-room.css");
useStyles(import.meta.url, "places.css");

/** @typedef {import("./table.js").LiveTable} LiveTable */

/**
 * @param {LiveTable} table
 * @param {AbortSignal} signal
 */
export function waitingRoom(table, signal) {
  /** @param {string} title @param {import("../core/dom.js").Child} content */
  const card = (title, content) =>
    h("section", { class: `card stack ${title}-card` }, h("h2", null, t(title)), content);
  const start = {
    shows: startShows,
    draw: () => [
      placesNote(table),
      h("div", { class: "button-row" }, startButtons(table, t("start"))),
    ],
  };
  return [
    card("invite", invitation(table.view.code)),
    card("players", live(table, peoplePanel, signal)),
    card("rules", live(table, rulesPanel, signal)),
    card("advice", live(table, advicePanel, signal)),
    card("options", live(table, optionsPanel, signal)),
    live(table, start, signal, h("div", { class: "start-bar" })),
  ];
}

/**
 * All that `placesNote` and `startButtons` read.
 * @param {LiveTable} table
 */
export function startShows(table) {
  const { legal, host, player_counts: counts, rules, locked } = table.view;
  return [legal, host, counts, rules, locked, sittingOut(table.view), betterSeats(table)];
}

/** @param {LiveTable} table */
export function placesNote({ view }) {
  const names = sittingOut(view);
  const values = { ...view.player_counts, names: formatList(names), count: names.length };
  return (
    names.length > 0 && h("p", { class: "start-wait places-note" }, t("start.sitting_out", values))
  );
}

/**
 * The host's buttons, or else what everyone is waiting for.
 * @param {LiveTable} table
 * @param {string} label
 */
export function startButtons(table, label) {
  const { legal, you, host, player_counts: counts, locked } = table.view;
  const mayStart = legal.includes("start");
  const seats = you.host && betterSeats(table);
  if (!mayStart && !seats) {
    const min = Math.min(counts.min, ...(locked ? [] : seatChoices(table.ruleSet())));
    const reason = you.host ? t("start.too_few", { min }) : t("start.host", { name: host?.name });
    return h("p", { class: "start-wait" }, reason);
  }
  /**
   * @param {string} key
   * @param {string} text
   * @param {boolean} main
   * @param {object} [settings]
   */
  function button(key, text, main, settings) {
    async function onclick() {
      // Safari leaves the focus in a field when a button is tapped, and with it what was typed.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      if (!(await settleRules(table))) return;
      if (!settings || (await table.command("set_rules", { settings }))) table.play("start");
    }
    return h("button", { class: ["button", main && "gold large"], "data-key": key, onclick }, text);
  }
  return [
    seats && button(`start with ${seats}`, t("start.with", { seats }), true, { seats }),
    mayStart && button("start", label, !seats),
  ];
}
