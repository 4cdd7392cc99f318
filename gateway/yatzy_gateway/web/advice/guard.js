/** The guard: a private "are you sure?" before a wasteful move. */

import { field, toggle } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { stored } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { hasPart, loadPart } from "./families.js";
import { ownAdvisedPlayers, ownPlayerOnTurn } from "./seats.js";
import { t } from "./texts.js";

/** @import { Player, Table } from "../table/interface.js" */

/** A move waits no longer than this for the guard. */
const PATIENCE_MS = 1500;
/** The server says nothing this late when the analysis has not answered it. */
const GIVEN_UP_MS = 1000;
/** After it has timed out, moves do not wait for it at all for this long. */
const REST_MS = 20_000;
const MOST_MUTED = 40;

/** "CODE/name": muting is one player's choice at one table. */
const mutedSeats = stored("muted-guards", 1, /** @type {string[]} */ ([]));

/** @param {Table} table */
export function attachGuard(table) {
  let restsUntil = 0;

  /** @param {Player} player */
  const seatKey = (player) => `${table.view.code}/${player.name}`;
  /** @param {Player} player */
  const isMuted = (player) => mutedSeats.read().includes(seatKey(player));

  /**
   * @param {Player[]} players
   * @param {boolean} muted
   */
  function setMuted(players, muted) {
    const keys = players.map(seatKey);
    const others = mutedSeats.read().filter((key) => !keys.includes(key));
    mutedSeats.write([...others, ...(muted ? keys : [])].slice(-MOST_MUTED));
  }

  /** @param {string} move */
  async function questionAbout(move) {
    const { view } = table;
    const askedAt = performance.now();
    if (askedAt < restsUntil || !hasPart(view.family, "guard")) return null;
    let question = null;
    try {
      ({ question } = await table.api("/guard", { body: { move }, timeoutMs: PATIENCE_MS }));
      return question && (await loadPart(view.family, "guard"))?.guardQuestion(question, view);
    } catch {
      return null;
    } finally {
      const answeredAt = performance.now();
      if (!question && answeredAt - askedAt >= GIVEN_UP_MS) restsUntil = answeredAt + REST_MS;
    }
  }

  table.guards.push(async (move, stale) => {
    const player = ownPlayerOnTurn(table.view);
    if (!player?.advice_level || move === "roll" || isMuted(player)) return "silent";
    const question = await questionAbout(move);
    if (stale.aborted) return "cancelled";
    if (!question) return "silent";
    const muting = toggle(false, (muted) => setMuted([player], muted));
    const body = [question.body, field(t("guard.mute_here"), muting, { inline: true })];
    return (await ask({ ...question, body }, stale)) ? "confirmed" : "cancelled";
  });

  const anyMuted = () => ownAdvisedPlayers(table.view).some(isMuted);
  table.menu.push({
    icon: "shield",
    label: () => t(anyMuted() ? "guard.unmute" : "guard.mute"),
    shown: (view) => ownAdvisedPlayers(view).length > 0 && hasPart(view.family, "guard"),
    action() {
      setMuted(ownAdvisedPlayers(table.view), !anyMuted());
      toast(t(anyMuted() ? "guard.muted" : "guard.unmuted"));
    },
  });
}
