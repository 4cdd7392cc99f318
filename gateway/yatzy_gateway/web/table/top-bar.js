/** Whose turn it is, the clock, the state of the connection, and the way to everything else. */

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t as common } from "../core/texts.js";
import { openMenu } from "./menu.js";
import { live } from "./panel.js";
import { sittingOut } from "./places.js";
import { t } from "./texts.js";
import { isMyTurn, turnText } from "./turn.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */

const URGENT_SECONDS = 10;

/**
 * @param {LiveTable} table
 * @param {import("./board-mount.js").MountedBoard} board
 * @param {import("./log.js").Log} log
 */
export function topBar(table, board, log) {
  const status = () => board.current?.status?.(table.view) ?? turnText(table.view);
  const shows = () => [
    status(),
    isMyTurn(table.view),
    stateOf(table),
    table.late,
    caution(table),
    subtitle(table),
  ];
  const draw = () => {
    const state = stateOf(table);
    const online = state === "online";
    const trouble = table.late ? `late.${table.late}` : online ? null : `connection.${state}`;
    return [
      h(
        "h1",
        { class: trouble ? "offline" : isMyTurn(table.view) && "mine" },
        trouble ? t(trouble) : status(),
      ),
      h(
        "p",
        { class: ["connection", !trouble && caution(table) && "caution"], "data-state": state },
        trouble ? icon("offline") : h("span", { class: "online-dot" }),
        online && h("span", { class: "visually-hidden" }, t("connection.online")),
        h("span", null, trouble ? t(`${trouble}.about`) : (caution(table) ?? subtitle(table))),
      ),
    ];
  };
  /** @param {string} name @param {import("../core/icons.js").IconName} picture @param {() => void} onclick */
  const button = (name, picture, onclick) =>
    h(
      "button",
      { class: `icon-button open-${name}`, "aria-label": t(name), onclick },
      icon(picture),
    );

  return h(
    "header",
    { class: "top-bar" },
    h("a", { class: "icon-button", href: "/", "aria-label": common("home") }, icon("back")),
    live(table, { shows, draw }, table.signal, h("div", { class: "status" })),
    clock(table),
    live(table, offer, table.signal, h("div")),
    button("log", "log", () => log.open()),
    button("menu", "menu", () => openMenu(table, board)),
  );
}

/** @param {LiveTable} table */
function stateOf({ connectionState, storageFull }) {
  return connectionState === "online" && storageFull ? "storage_full" : connectionState;
}

/** @param {LiveTable} table */
function caution({ caution, wasPlayedFor, view }) {
  return caution ?? (wasPlayedFor && view.phase === "playing" ? t("played_for") : null);
}

/** @param {LiveTable} table */
function subtitle(table) {
  const { role, rules, code, phase, locked, you } = table.view;
  if (role === "spectator") return t("role.spectator");
  const isInGame = role === "player" && phase === "playing";
  if (!isInGame && sittingOut(table.view).includes(you.name)) return t("role.sitting_out");
  if (role === "waiting" && phase !== "waiting") return t("role.waiting");
  const parts = [table.ruleSet().words.t(`rules.${rules}`), t("table", { code })];
  return [...parts, ...(locked ? [t("locked")] : [])].join(" · ");
}

/**
 * The command that gets an onlooker, or someone whom a computer plays for, into the game.
 * @param {LiveTable} table
 */
function offered({ view }) {
  if (view.you.seats.some((seat) => view.players[seat].stand_in)) return "resume";
  return view.role === "spectator" && view.free_seats > 0 ? "take_seat" : null;
}

/** @type {import("./panel.js").Panel} */
const offer = {
  shows: offered,
  draw(table) {
    const command = offered(table);
    if (!command) return null;
    return h("button", { class: "button gold", onclick: () => table.command(command) }, t(command));
  },
};

/** @param {LiveTable} table */
function clock(table) {
  const time = h("span");
  const element = h(
    "p",
    { class: "clock", role: "timer", "aria-label": t("clock") },
    icon("clock"),
    time,
  );
  function update() {
    const { deadline } = table.view.clock;
    element.hidden = !deadline;
    if (!deadline) return;
    const seconds = Math.max(0, Math.ceil((deadline - Date.now() - table.clockOffset) / 1000));
    time.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  }
  const ticker = setInterval(update, 250);
  table.signal.addEventListener("abort", () => clearInterval(ticker));
  table.on("view", update);
  update();
  return element;
}
