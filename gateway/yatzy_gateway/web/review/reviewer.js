/** A review on the page. Whose, by which measure and at which choice is kept in the address. */

import { avatar } from "../core/avatar.js";
import { field, select } from "../core/controls.js";
import { fill, h, refill } from "../core/dom.js";
import { enterSubView } from "../core/router.js";
import { measuredBy, measureWords } from "./measure-words.js";
import { byMeasure, measuresOf } from "./measures.js";
import { choicesToRetry, createPractice } from "./practice.js";
import { createStepper } from "./stepper.js";
import { comparison, playerSummary } from "./summary.js";
import { t } from "./texts.js";
import { unitOf } from "./units.js";

/** @import { Review, ReviewPart } from "../advice/interface.js" */

/** Safari throws when the address is replaced more than 100 times in ten seconds. */
const ADDRESS_DELAY_MS = 250;

/**
 * @param {Review} whole
 * @param {ReviewPart} part
 * @param {object} visit
 * @param {number} visit.ownSeat
 * @param {import("../core/dom.js").Child} visit.changes of the rules, in words
 * @param {URLSearchParams} visit.query
 * @param {AbortSignal} visit.signal
 */
export function createReviewer(whole, part, { ownSeat, changes, query, signal }) {
  const measures = measuresOf(whole);
  const askedSeat = Number(query.get("player")) - 1;
  let review = byMeasure(
    whole,
    measures.find((name) => name === query.get("measure")) ?? measures[0],
  );
  let seat = askedSeat in whole.players ? askedSeat : ownSeat;
  let step = Number(query.get("choice")) - 1;
  let addressTimer = 0;
  const unit = () => unitOf(part, review);

  const stepper = createStepper(part, (chosen) => {
    step = chosen;
    draw();
  });
  const players = h("div", { class: "review-players", role: "group", "aria-label": t("player") });
  const summary = h("section", { class: "card stack review-summary" });
  const others = h("div", { class: "stack review-others" });
  const overview = h(
    "div",
    { class: "review-columns" },
    summary,
    stepper.element,
    stepper.standing,
    others,
  );
  const element = h("div", { class: "stack" }, players, overview);

  function draw() {
    if (!(step in review.players[seat].choices)) step = 0;
    players.hidden = review.players.length < 2;
    refill(players, seat, () => review.players.map(playerButton));
    refill(summary, [seat, review.measure], drawSummary);
    refill(others, review.measure, () => [comparison(review, unit()), measureCard()]);
    stepper.draw(review, { seat, step });
    clearTimeout(addressTimer);
    addressTimer = setTimeout(keepInAddress, ADDRESS_DELAY_MS);
  }

  function keepInAddress() {
    if (signal.aborted) return;
    history.replaceState(
      null,
      "",
      `?player=${seat + 1}&choice=${step + 1}&measure=${review.measure}`,
    );
  }

  /**
   * @param {{ name: string }} player
   * @param {number} each
   */
  function playerButton({ name }, each) {
    function choose() {
      [seat, step] = [each, 0];
      draw();
    }
    const button = {
      class: "button named",
      "aria-pressed": each === seat,
      "data-key": `seat-${each}`,
    };
    return h(
      "button",
      { ...button, onclick: choose },
      avatar(name, each, review.players),
      h("span", null, name),
    );
  }

  function drawSummary() {
    const player = review.players[seat];
    const count = choicesToRetry(player).length;
    const retry = { class: "button primary", "data-key": "retry", onclick: practise };
    return [
      h("h2", null, player.name),
      playerSummary(review, seat, unit()),
      measuredBy(part, review),
      changes,
      count > 0 && h("button", retry, t("try_again", { count })),
    ];
  }

  function measureCard() {
    const caveat = part.drawCaveat?.(review);
    if (measures.length < 2) return caveat ? h("div", { class: "card" }, caveat) : null;
    const choice = select(
      measures.map((name) => [name, measureWords(part, review, name).name]),
      review.measure,
      (measure) => {
        review = byMeasure(whole, measure);
        draw();
      },
      { "data-key": "measure" },
    );
    const hint = measureWords(part, review).about;
    return h(
      "div",
      { class: "card stack" },
      field(t("measure"), choice, { inline: true, hint }),
      caveat,
    );
  }

  function practise() {
    keepInAddress();
    const onLeave = enterSubView(() => {
      fill(element, players, overview);
      summary.querySelector("button")?.focus();
    });
    const practice = createPractice({ review, seat, part, unit: unit(), onLeave });
    fill(element, practice.element);
    practice.start();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isElsewhere = event.target instanceof Element && event.target.closest("select, dialog");
    if (!overview.isConnected || isElsewhere || event.altKey || event.metaKey || event.ctrlKey)
      return;
    if (stepper.key(event.key)) event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal });
  draw();
  return element;
}
