/** The analysis page's answer: every move's value, and a tap that carries the best one out. */

import { t as adviceTexts } from "../advice/texts.js";
import { askPatiently, waitingNotice } from "../advice/waiting.js";
import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { announce } from "../core/toast.js";
import { moveLabel, moveText, readMove } from "../games/sheet/coach/moves.js";
import { everyMove, whyBest } from "../games/sheet/coach/perfect-play.js";
import { positionOf } from "./setup.js";
import { t } from "./texts.js";

/** @import { PerfectAdvice } from "../games/sheet/coach/perfect-play.js" */
/** @import { Change } from "./inputs.js" */
/** @import { Setup } from "./setup.js" */

/**
 * @param {Change} change
 * @param {AbortSignal} signal
 */
export function createAnswer(change, signal) {
  const element = h("section", { class: "card answer", tabindex: 0, "aria-label": t("answer") });
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());
  /** @param {import("../core/dom.js").Child} message */
  const tell = (message) => fill(element, h("div", { class: "answer-note" }, message));

  /** @param {Setup} setup */
  function show(setup) {
    asking.abort();
    asking = new AbortController();
    const position = positionOf(setup);
    const missing = setup.description.dice_count - setup.faces.length;
    if (position.open.length === 0) return tell(t("sheet_full"));
    if (missing > 0) return tell(t("dice_missing", { count: missing }));
    tell(adviceTexts("thinking"));
    const ask = () => api("/analysis", { body: position });
    askPatiently(ask, (failure) => tell(waitingNotice(failure)), asking.signal).then(
      (advice) => {
        fill(element, drawAnswer(advice, setup, change));
        announce(t("spoken", { move: moveText(advice.best, position.rules) }));
      },
      (error) => tell(errorText(error, adviceTexts)),
    );
  }
  return { element, show };
}

/**
 * @param {PerfectAdvice} advice
 * @param {Setup} setup
 * @param {Change} change
 */
function drawAnswer(advice, setup, change) {
  const { name, bonus, saves_rolls: savesRolls } = setup.description;
  const follow = { class: "button primary", onclick: () => change(afterBest(advice, setup)) };
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "answer-top" },
      h("h2", null, moveLabel(advice.best, name)),
      h("button", follow, t("follow")),
    ),
    h("p", { class: "hint" }, whyBest(advice, { name, bonus: bonus.points, savesRolls })),
    everyMove(advice, name, advice.best),
  );
}

/**
 * @param {PerfectAdvice} advice
 * @param {Setup} setup
 * @returns {Partial<Setup>}
 */
function afterBest({ best, why }, { description, scores, extra, faces, rollsLeft }) {
  const { hold, box = "" } = readMove(best);
  if (hold)
    return { faces: hold === "none" ? [] : Array.from(hold, Number), rollsLeft: rollsLeft - 1 };
  const earnsExtra = scores.yatzy > 0 && new Set(faces).size === 1;
  return {
    scores: { ...scores, [box]: why.best.points_now ?? 0 },
    extra: extra + (earnsExtra ? description.extra_yatzy : 0),
    faces: [],
    rollsLeft: description.rolls - 1 + (description.saves_rolls ? rollsLeft : 0),
  };
}
