/** Try again: each marked position is played anew until a good move is found. */

import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { markBadge } from "./marks.js";
import { isOptimal, measuredBy, otherOpinion } from "./measure-words.js";
import { t } from "./texts.js";

/** @import { Choice, Review, ReviewPart } from "../advice/interface.js" */

const TIE = 1e-9;

/** @param {import("../advice/interface.js").ReviewedPlayer} player */
export function choicesToRetry({ choices }) {
  return choices.filter((choice) => choice.mark && choice.moves && !choice.by_stand_in);
}

/**
 * @param {object} practice
 * @param {Review} practice.review
 * @param {number} practice.seat
 * @param {ReviewPart} practice.part
 * @param {import("./units.js").Unit} practice.unit
 * @param {() => void} practice.onLeave
 */
export function createPractice({ review, seat, part, unit, onLeave }) {
  const choices = choicesToRetry(review.players[seat]);
  // A good move is one that would have earned no mark.
  const goodBelow = Math.min(...Object.values(review.marks)) - TIE;
  const element = h("div", { class: "review-columns practice" });
  const leave = h("button", { class: "button quiet", onclick: onLeave }, icon("back"), t("leave"));
  /** @type {Set<Choice>} */
  const solved = new Set();

  /** @param {number} number */
  function pose(number) {
    const choice = choices[number];
    if (!choice) return finish();
    const moment = { review, seat, choice };
    const values = choice.moves ?? {};
    const feedback = h("div", { class: "feedback", role: "status" });
    const answer = h("div", { class: "stack practice-answer", hidden: true });
    const reveal = h("button", { class: "button", onclick: showAnswer }, t("reveal"));
    const next = h("button", { class: "button", onclick: () => pose(number + 1) }, t("skip"));

    /** @param {string} move */
    function attempt(move) {
      const loss = values[choice.best] - values[move];
      const isPerfect = isOptimal(choice, move);
      const isGood = isPerfect || loss < goodBelow;
      const nextBest = isPerfect ? "found_optimal" : isGood ? "found_good" : "not_yet";
      const key = loss < TIE ? "found_best" : nextBest;
      const verdict = t(move === choice.move ? "same_again" : key, { loss: unit.fine(loss) });
      feedback.className = `feedback ${isGood ? "right" : "wrong"}`;
      fill(
        feedback,
        h("p", null, icon(isGood ? "check" : "close"), part.drawMove(move, review)),
        h("p", null, verdict),
      );
      feedback.scrollIntoView({ block: "nearest" });
      if (!isGood || !answer.hidden) return;
      solved.add(choice);
      showAnswer();
    }

    function showAnswer() {
      answer.hidden = false;
      fill(
        answer,
        h("p", null, h("strong", null, `${t("best")}: `), part.drawMove(choice.best, review)),
        h("p", null, h("strong", null, t("you_played")), " ", part.drawMove(choice.move, review)),
        h("p", { class: "hint" }, t("compared")),
        part.drawWhy(moment),
      );
      reveal.disabled = true;
      next.textContent = t(number + 1 < choices.length ? "next_position" : "finish");
      next.classList.add("primary");
      next.focus({ preventScroll: true });
      answer.scrollIntoView({ block: "nearest" });
    }

    const { dice, standing } = part.drawPractice(moment, attempt);
    fill(
      feedback,
      h("p", null, t("you_played"), " ", part.drawMove(choice.move, review)),
      h("p", null, markBadge(choice.mark ?? ""), " ", t("find_better")),
    );
    const title = t("position", { number: number + 1, all: choices.length, round: choice.round });
    const buttons = h("div", { class: "dialog-actions" }, reveal, next);
    const felt = h("div", { class: "review-dice felt" }, dice);
    show(
      title,
      [felt, feedback, buttons, answer, measuredBy(part, review), otherOpinion(choice)],
      h("div", { class: "review-standing" }, standing),
    );
  }

  function finish() {
    const rest = choices.filter((choice) => !solved.has(choice));
    const summary = h("p", null, t("solved", { solved: solved.size, all: choices.length }));
    function retryRest() {
      choices.splice(0, choices.length, ...rest);
      solved.clear();
      pose(0);
    }
    const again = h("button", { class: "button primary", onclick: retryRest }, t("retry_rest"));
    show(t(rest.length > 0 ? "done" : "all_solved"), [summary, rest.length > 0 && again], null);
  }

  /**
   * @param {string} title
   * @param {import("../core/dom.js").Child} content
   * @param {import("../core/dom.js").Child} beside
   */
  function show(title, content, beside) {
    const heading = h("h2", { tabindex: -1 }, title);
    fill(
      element,
      leave,
      h("section", { class: "card stack practice-card" }, heading, content),
      beside,
    );
    heading.focus();
  }

  return { element, start: () => pose(0) };
}
