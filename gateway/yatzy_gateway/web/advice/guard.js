/** The guard: a private "are you sure?" before a wasteful move. */

import { field, toggle } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { stored } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { hasPart } from "./families.js";
import { t as own } from "./guard-texts.js";
import { ownAdvisedPlayers, ownPlayerOnTurn } from "./seats.js";
import { t } from "./texts.js";
import { isGuarded, Verdicts } from "./verdicts.js";

/** @import { Question } from "../core/dialog.js" */
/** @import { Guard, Player, Table } from "../table/interface.js" */

const MOST_MUTED = 40;

/** "CODE/name": muting is one player's choice at one table. */
const mutedSeats = stored("muted-guards", 1, /** @type {string[]} */ ([]));

/** @param {Table} table */
export function attachGuard(table) {
  const verdicts = new Verdicts(table, showOutage);
  /** The player has been asked in this outage, and has chosen to go on. */
  let playsUnguarded = false;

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
    showOutage();
  }

  /**
   * @param {Question} question
   * @param {Player} player
   */
  function withMuting(question, player) {
    const muting = toggle(false, (muted) => setMuted([player], muted));
    const body = [question.body, field(t("guard.mute_here"), muting, { inline: true })];
    return { ...question, body };
  }

  function showOutage() {
    const player = ownPlayerOnTurn(table.view);
    const isFelt = verdicts.isOut && player && isGuarded(table.view) && !isMuted(player);
    table.emit("caution", isFelt ? own("out") : null);
    playsUnguarded &&= verdicts.isOut;
  }

  /** @type {Guard} */
  async function guard(move, stale, boardsQuestion) {
    const player = ownPlayerOnTurn(table.view);
    if (!player || !isGuarded(table.view) || isMuted(player)) return "silent";
    const verdict = await verdicts.about(move);
    if (stale.aborted) return "cancelled";
    if (!verdict || (verdict === "out" && playsUnguarded)) return "silent";
    const question =
      verdict === "out" ? outageQuestion(boardsQuestion) : withMuting(verdict, player);
    if (!(await ask(question, stale))) return "cancelled";
    playsUnguarded = verdicts.isOut;
    return "confirmed";
  }

  table.guards.push(guard);
  table.on("view", showOutage);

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

/**
 * A move gets one question at most, so the board's own takes this one in.
 * @param {Question} [boards]
 * @returns {Question}
 */
function outageQuestion(boards) {
  const body = [boards && h("p", null, boards.body), h("p", null, own("out.about"))];
  return { title: own("out"), yes: own("out.anyway"), ...boards, body };
}
