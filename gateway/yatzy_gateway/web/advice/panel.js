/** The advice panel. It shows advice for the position on the table, or else says why not. */

import { ApiError } from "../core/api.js";
import { fill, h, refill } from "../core/dom.js";
import { formatList, language } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { useStyles } from "../core/styles.js";
import { announce } from "../core/toast.js";
import { isMyTurn } from "../table/turn.js";
import { loadPart } from "./families.js";
import { ownAdvisedPlayers, ownPlayerOnTurn } from "./seats.js";
import { t } from "./texts.js";
import { RETRY_MS, waitingNotice } from "./waiting.js";

/** @import { Table, TableEvents, View } from "../table/interface.js" */

useStyles(import.meta.url, "panel.css");

const LOWEST_PANEL_LEVEL = 2;
/** Advice is pushed with the roll. If it is this late, it was lost, and the page asks for it. */
const PUSH_PATIENCE_MS = 700;

/** @param {View} view */
function levelOnTurn(view) {
  return ownPlayerOnTurn(view)?.advice_level ?? 0;
}

/** @param {View} view */
function awaitsAdvice(view) {
  const isAdvised = isMyTurn(view) && levelOnTurn(view) >= LOWEST_PANEL_LEVEL;
  return isAdvised && view.legal.some((move) => move !== "roll");
}

/**
 * @param {Table} table
 * @param {() => void} explain
 */
export function attachPanel(table, explain) {
  const body = h("div", { class: "advice-body", role: "group", tabindex: 0 });
  body.setAttribute("aria-label", t("advice"));
  const about = { class: "icon-button", "aria-label": t("about"), onclick: explain };
  fill(table.slots.advice, h("div", { class: "advice" }, body, h("button", about, icon("info"))));

  /** @type {{ family: string, part: import("./interface.js").AdvicePart | null, failed?: boolean }} */
  let loaded = { family: "", part: null };
  /** @type {TableEvents["advice"] | null} */
  let answer = null;
  /** @type {string | null} */
  let picked = null;
  // An arrival raises the version and leaves the position alone, and the advice must not blink.
  let position = { signature: "", since: 0, spoken: false };
  let timer = 0;

  function currentAnswer() {
    if (!answer || !awaitsAdvice(table.view)) return null;
    return position.since <= answer.version && answer.version <= table.view.version ? answer : null;
  }

  /**
   * @param {string} text
   * @param {string} [look]
   */
  function tell(text, look) {
    refill(body, text, () => h("p", { class: ["advice-idle", look] }, text));
  }

  function draw() {
    const { view } = table;
    const { part } = loaded;
    const { advice, level = 0, error } = currentAnswer() ?? {};
    if (!awaitsAdvice(view)) return tell(idleText(view));
    if (error) return refill(body, error, () => waitingNotice(error, t("outage.table")));
    if (advice && loaded.failed) return tell(t("outage.table"));
    if (!advice || !part) return tell(t("thinking"), "advice-pending");
    /** @param {string} move */
    const pick = (move) => table.emit("pick", move);
    const advised = { advice, level, view, picked, pick };
    refill(body, [position.since, picked], () => part.drawAdvice(advised));
    table.emit("suggest", part.suggestion(advised));
    if (!position.spoken) announce(part.spokenAdvice(advised));
    position.spoken = true;
  }

  /** @param {number} delayMs */
  function askUnlessAnswered(delayMs) {
    clearTimeout(timer);
    if (table.signal.aborted || !awaitsAdvice(table.view)) return;
    const current = currentAnswer();
    if (current && (!current.error || current.error.code === "not_offered")) return;
    timer = setTimeout(ask, delayMs);
  }

  async function ask() {
    const { version } = table.view;
    const level = levelOnTurn(table.view);
    try {
      const advice = await table.api(`/advice?language=${language()}`);
      hear({ version: advice.version, level: advice.level, advice });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      hear({ version, level, advice: null, error: { code: error.code, details: error.details } });
    }
  }

  /** @param {TableEvents["advice"]} message */
  function hear(message) {
    const isOlder = answer !== null && message.version < answer.version;
    const isWorse = !message.advice && currentAnswer()?.advice;
    if (!isOlder && !isWorse) answer = message;
    draw();
    askUnlessAnswered(RETRY_MS);
  }

  /** @param {View} view */
  async function loadAhead(view) {
    if (loaded.family === view.family || ownAdvisedPlayers(view).length === 0) return;
    const loading = { family: view.family, part: null };
    loaded = loading;
    const part = await loadPart(view.family, "advice").catch(() => null);
    // After a failed fetch, the next view tries again.
    if (loaded === loading) loaded = { family: part ? view.family : "", part, failed: !part };
    draw();
  }

  table.on("view", ({ view }) => {
    const isFirst = position.signature === "";
    const signature = JSON.stringify([view.game, view.settings, levelOnTurn(view)]);
    if (signature !== position.signature) {
      position = { signature, since: view.version, spoken: false };
      body.scrollTop = 0;
    }
    loadAhead(view);
    draw();
    askUnlessAnswered(isFirst ? 0 : PUSH_PATIENCE_MS);
  });
  table.on("advice", hear);
  table.on("picked", (move) => {
    picked = move;
    draw();
  });
  table.signal.addEventListener("abort", () => clearTimeout(timer));
}

/**
 * Why there is no advice to wait for. Those who share a device may have different levels.
 * @param {View} view
 */
function idleText(view) {
  const player = ownPlayerOnTurn(view);
  if (player && !isMyTurn(view)) return t("idle.stand_in", player);
  if (player) {
    const level = player.advice_level;
    return t(level >= LOWEST_PANEL_LEVEL ? "idle.roll" : `idle.level.${level}`, player);
  }
  if (view.you.seats.length === 1) return t("idle.wait");
  const advised = ownAdvisedPlayers(view).filter((each) => each.advice_level >= LOWEST_PANEL_LEVEL);
  return t("idle.wait_for", { names: formatList(advised.map(({ name }) => name)) });
}
