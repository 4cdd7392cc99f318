/** Puts the table page together: the waiting room, or a game's board with all that is round it. */

import { wordedRuleSets } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { useStyles } from "../core/styles.js";
import { t as common } from "../core/texts.js";
import { reloadOnceReachable } from "../core/upgrade.js";
import { mountBoard } from "./board-mount.js";
import { takeFirstCommands } from "./entering.js";
import { EXTENSIONS } from "./extensions.js";
import { freezeWhileWaiting } from "./freeze.js";
import { Log } from "./log.js";
import { live } from "./panel.js";
import { followPlayedFor } from "./played-for.js";
import { playerStrip } from "./player-strip.js";
import { keepRemembered } from "./remembering.js";
import { resultPanel } from "./result.js";
import { startSignals } from "./signals.js";
import { LiveTable } from "./table.js";
import { t } from "./texts.js";
import { topBar } from "./top-bar.js";
import { waitingRoom } from "./waiting-room.js";

useStyles(import.meta.url, "screen.css");

/** How long a game that starts by itself waits for the extensions, which add randomness to it. */
const EXTENSION_PATIENCE_MS = 1000;

/**
 * @param {string} code
 * @param {string} token
 * @param {AbortSignal} signal
 * @param {(error: import("../core/api.js").ApiError) => void} onEnd
 */
export async function tableScreen(code, token, signal, onEnd) {
  const extensions = EXTENSIONS.map((load) => load());
  const catalogue = await wordedRuleSets();
  signal.throwIfAborted();
  const table = new LiveTable({ code, token, catalogue, signal, onEnd });
  document.title = `${t("table", { code })} · Yatzy`;
  const element = h(
    "div",
    { class: "table-page felt" },
    h(
      "main",
      { class: "table-loading", tabindex: -1 },
      h("h1", null, t("table", { code })),
      h("p", { role: "status" }, t("connection.connecting")),
      h("button", { class: "button", onclick: () => location.reload() }, common("retry")),
      h("a", { href: "/" }, common("home")),
    ),
  );

  async function arrive() {
    const attached = Promise.all(extensions.map((extension) => attach(table, extension)));
    const commands = takeFirstCommands(code);
    if (commands.length) {
      await Promise.race([
        attached,
        new Promise((done) => setTimeout(done, EXTENSION_PATIENCE_MS)),
      ]);
    }
    for (const [command, fields] of commands) {
      if (!(await table.command(command, fields))) break;
    }
    build(table, element);
    table.resume();
  }

  const first = new AbortController();
  table.on("connection", (state) => state === "online" && table.view && first.abort());
  first.signal.addEventListener("abort", arrive);
  keepRemembered(table, token);
  followPlayedFor(table);
  resumeOnReturn(table);
  return element;
}

/**
 * The game goes on without an extension that fails, until the page can fetch it anew.
 * @param {LiveTable} table
 * @param {Promise<import("./interface.js").Extension>} loading
 */
async function attach(table, loading) {
  try {
    const extension = await loading;
    if (table.signal.aborted) return;
    await extension.attach(table);
    table.redraw();
  } catch (error) {
    console.error(error);
    reloadOnceReachable();
  }
}

/**
 * @param {LiveTable} table
 * @param {HTMLElement} element
 */
function build(table, element) {
  const log = new Log(table);
  const board = mountBoard(table);
  const main = h("main", { tabindex: -1 });
  const game = [
    live(table, playerStrip(table, board), table.signal, h("div", { class: "player-strip" })),
    board.element,
    live(table, resultPanel(table), table.signal, h("section", { class: "result paper" })),
    log.besideBoard(),
  ];
  /** @type {AbortController | null} */
  let room = null;

  function showPhase() {
    const { phase } = table.view;
    if (element.dataset.phase === phase) return;
    element.dataset.phase = phase;
    room?.abort();
    room = phase === "waiting" ? new AbortController() : null;
    main.className = room ? "waiting-room" : "game";
    if (!main.contains(board.element) || room) {
      fill(main, room ? waitingRoom(table, room.signal) : game);
      scrollTo(0, 0);
    }
    // The button that changed the phase is gone, and a keyboard must not start from the top again.
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  }

  fill(element, topBar(table, board, log), main);
  freezeWhileWaiting(table, main);
  table.on("view", showPhase);
  showPhase();
  startSignals(table, log);
}

/**
 * A computer plays for someone only until they look at the table again.
 * @param {LiveTable} table
 */
function resumeOnReturn(table) {
  const resume = () => {
    if (document.hidden || table.connectionState !== "online" || !table.view) return;
    const { you, players } = table.view;
    if (you.seats.some((seat) => players[seat].stand_in)) table.command("resume");
  };
  table.on("connection", resume);
  document.addEventListener("visibilitychange", resume, { signal: table.signal });
}
