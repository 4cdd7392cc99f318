/** Gets a game's review on to the page: the kept one, or a new one from the server. */

import { askPatiently, waitingNotice } from "../advice/waiting.js";
import { ApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { t as checkTexts } from "../fairness/texts.js";
import { verdictOf } from "../fairness/verdict.js";
import { keepReview } from "../history/reviews.js";
import { EXACT, measuresOf } from "./measures.js";
import { t } from "./texts.js";

/** @import { Review, ReviewPart } from "../advice/interface.js" */

/**
 * A review of this device's own shows at once. One from a file or an earlier release shows only
 * when no new one can be had. While a table is being built, the quick measure stands in.
 * @param {import("../history/format.js").StoredGame} game
 * @param {ReviewPart} part
 * @param {(review: Review) => void} draw
 * @param {AbortSignal} signal
 * @returns {HTMLElement} says what the reader is waiting for
 */
export function loadReview(game, part, draw, signal) {
  const notice = h("div", { class: "notice stack", hidden: true });
  const hasFailed = verdictOf(game) === "failed";
  /** @type {"none" | "own" | "old"} */
  let shown = "none";

  /** @param {import("../core/dom.js").Child} message */
  function tell(message) {
    notice.hidden = !message;
    fill(notice, message);
  }

  /** @param {Review} review */
  function show(review) {
    draw(review);
    shown = "own";
    tell(null);
  }

  function showOld() {
    if (shown !== "none" || !game.review || hasFailed) return;
    try {
      draw(game.review);
      shown = "old";
    } catch {
      // A file may hold anything in a review's place.
    }
  }

  /** @param {ApiError} failure */
  async function makeDo(failure) {
    const lacksTable = ["not_ready", "not_offered"].includes(failure.code);
    const hasOwnExact = game.own_review && game.review && isExact(game.review);
    if (lacksTable && part.quickMeasure && shown === "none" && !hasOwnExact) {
      await keepReview(game, part.quickMeasure).then(show, () => {});
    }
    showOld();
    tell([
      waitingNotice(failure),
      shown === "own" && h("p", null, t("meanwhile"), " ", t("measure.yardstick.about")),
      shown === "old" && !game.own_review && h("p", null, t("from_file")),
    ]);
  }

  /** @param {Review} review */
  function offer(review) {
    if (shown === "none") return show(review);
    // The reader is in the middle of the other one, and nothing may change under them.
    tell(h("button", { class: "button primary", onclick: () => show(review) }, t("show_exact")));
  }

  const own = game.own_review && game.review && isCurrent(game.review) ? game.review : null;
  if (own) show(own);
  else if (!hasFailed) tell(t("coming"));
  if (!own || (part.quickMeasure && !isExact(own))) {
    askPatiently(() => keepReview(game), makeDo, signal).then(offer, (error) => {
      if (error instanceof ApiError && error.code === "not_offered") return makeDo(error);
      showOld();
      // The verdict above has said why a broken game has no review.
      return tell(hasFailed ? null : errorText(error, checkTexts));
    });
  }
  return notice;
}

/** @param {Review} review */
function isExact(review) {
  return measuresOf(review).includes(EXACT);
}

/**
 * Earlier releases let a lighter measure mark the optimal move.
 * @param {Review} review
 */
function isCurrent({ players }) {
  return players.every(({ choices }) => choices.every((choice) => "optimal_moves" in choice));
}
