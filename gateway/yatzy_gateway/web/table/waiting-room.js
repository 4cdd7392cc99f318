/** Before a game: invite, seat people, agree on the rules, start. */

import { h } from "../core/dom.js";
import { useStyles } from "../core/styles.js";
import { advicePanel } from "./advice-levels.js";
import { invitation } from "./invite.js";
import { optionsPanel } from "./options-panel.js";
import { live } from "./panel.js";
import { peoplePanel } from "./people.js";
import { rulesPanel } from "./rules-panel.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "waiting-room.css");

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
    shows: () => [table.view.legal, table.view.host, table.view.player_counts],
    draw: () => startButton(table, t("start")),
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
 * The host's button, or else what everyone is waiting for.
 * @param {LiveTable} table
 * @param {string} label
 */
export function startButton(table, label) {
  const { legal, you, host, player_counts: counts } = table.view;
  if (!legal.includes("start")) {
    const reason = you.host ? t("start.too_few", counts) : t("start.host", { name: host?.name });
    return h("p", { class: "start-wait" }, reason);
  }
  const start = () => {
    // Safari leaves the focus in a field when a button is tapped, and with it a typed house rule.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    table.play("start");
  };
  return h("button", { class: "button gold large", "data-key": "start", onclick: start }, label);
}
