/** How the table gets attention: the tab's title, a chime, toasts, and words for screen readers. */

import { announce, toast } from "../core/toast.js";
import { chime, prepareSound } from "./sound.js";
import { t } from "./texts.js";
import { isMyTurn, turnText } from "./turn.js";

/** Shown to the whole room, wherever they are looking. */
const NEWS = ["rules_changed", "rules_locked", "host_changed", "game_abandoned"];
/** The waiting room shows these by itself. */
const NEWS_IN_PLAY = [
  ...["game_started", "joined", "seated", "left", "removed"],
  ...["level_set", "clock_set", "stand_in", "resumed", "time_up"],
];

/**
 * @param {import("./table.js").LiveTable} table
 * @param {import("./log.js").Log} log
 */
export function startSignals(table, log) {
  let turn = turnText(table.view);

  function showTitle() {
    const { view } = table;
    const name = `${t("table", { code: view.code })} · Yatzy`;
    document.title = isMyTurn(view) ? `🎲 ${turnText(view)} · ${name}` : name;
  }

  table.on("view", ({ view, entries }) => {
    for (const entry of entries) {
      const line = log.line(entry);
      if (line) (isNews(entry, view) ? toast : announce)(line);
    }
    showTitle();
    if (turn === turnText(view)) return;
    turn = turnText(view);
    announce(turn);
    if (isMyTurn(view)) chime();
  });
  table.on("connection", (state) => announce(t(`connection.${state}`)));
  let late = table.late;
  table.on("lag", () => {
    if (table.late && table.late !== late) announce(t(`late.${table.late}`));
    late = table.late;
  });
  for (const event of ["click", "keydown"]) {
    addEventListener(event, prepareSound, { signal: table.signal });
  }
  showTitle();
}

/**
 * @param {import("./interface.js").LogEntry} entry
 * @param {import("./interface.js").View} view
 */
function isNews({ kind, name }, { phase, players, you }) {
  // Someone alone, or a host among the controls, knows what they have just done.
  const ownDoing = name === you.name && (players.length === 1 || phase === "waiting");
  if (ownDoing && kind !== "time_up" && kind !== "host_changed") return false;
  return NEWS.includes(kind) || (phase !== "waiting" && NEWS_IN_PLAY.includes(kind));
}
