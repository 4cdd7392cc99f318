/** Stepping through one player's choices: the curve, the dice, the verdict and the sheet. */

import { figureTable } from "../advice/article.js";
import { fill, h, setAttributes } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { curveDrawing } from "./curve.js";
import { markBadge } from "./marks.js";
import { isOptimal, isUnsolved, measuredBy, otherOpinion } from "./measure-words.js";
import { createPlot } from "./plot.js";
import { t } from "./texts.js";
import { unitOf, withSign } from "./units.js";

/** @import { Moment, Review, ReviewPart } from "../advice/interface.js" */
/** @import { Unit } from "./units.js" */

/**
 * The buttons lie above everything that changes height, so that they stay under the finger.
 * @param {ReviewPart} part
 * @param {(step: number) => void} goTo
 */
export function createStepper(part, goTo) {
  /** @type {Record<"previous" | "next" | "mark" | "first" | "last", number | undefined>} */
  let targets;
  /** @param {keyof typeof targets} name */
  function go(name) {
    const step = targets[name];
    if (step !== undefined) goTo(step);
  }
  /** @type {(name: "previous" | "next", symbol: "back" | "forward") => HTMLElement} */
  const arrow = (name, symbol) =>
    h(
      "button",
      { class: "button", "aria-label": t(name), "data-repeats": true, onclick: () => go(name) },
      icon(symbol),
    );
  const buttons = {
    previous: arrow("previous", "back"),
    next: arrow("next", "forward"),
    mark: h("button", { class: "button", onclick: () => go("mark") }, t("next_mark")),
  };

  const heading = h("h2");
  const plot = createPlot();
  const dice = h("div", { class: "review-dice felt" });
  const verdict = h("div", {
    class: "verdict stack",
    role: "group",
    "aria-label": t("verdict"),
    "aria-live": "polite",
  });
  const standing = h("div", { class: "review-standing" });
  const element = h(
    "section",
    { class: "card stack stepper" },
    heading,
    plot.element,
    h("div", { class: "step-buttons" }, buttons.previous, buttons.mark, buttons.next),
    dice,
    verdict,
  );

  return {
    element,
    standing,

    /**
     * @param {Review} review
     * @param {{ seat: number, step: number }} at
     */
    draw(review, at) {
      const { seat, step } = at;
      const unit = unitOf(part, review);
      heading.textContent = t(`curve.${unit.name}`);
      const { choices } = review.players[seat];
      const marked = [...choices.keys()].filter((each) => choices[each].mark);
      targets = {
        previous: step > 0 ? step - 1 : undefined,
        next: step + 1 < choices.length ? step + 1 : undefined,
        mark: marked.find((each) => each > step) ?? marked.find((each) => each !== step),
        first: 0,
        last: choices.length - 1,
      };
      for (const name of /** @type {const} */ (["previous", "next", "mark"])) {
        // Not `disabled`, which would drop the keyboard's focus at the last step.
        setAttributes(buttons[name], { "aria-disabled": targets[name] === undefined });
      }
      plot.draw(curveDrawing(review, unit, at, goTo));
      const moment = { review, seat, choice: choices[step] };
      dice.hidden = !moment.choice;
      fill(dice, moment.choice && part.drawDice(moment));
      fill(verdict, moment.choice ? drawVerdict(moment, step, part, unit) : t("no_choices"));
      fill(standing, moment.choice && part.drawStanding(moment));
    },

    /**
     * @param {string} key
     * @returns {boolean} whether it was used
     */
    key(key) {
      /** @type {Record<string, keyof typeof targets>} */
      const keys = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
      if (key in keys) go(keys[key]);
      return key in keys;
    },
  };
}

/**
 * @param {Moment} moment
 * @param {number} step
 * @param {ReviewPart} part
 * @param {Unit} unit
 */
function drawVerdict(moment, step, part, unit) {
  const { review, seat, choice } = moment;
  const all = review.players[seat].choices.length;
  const isBest = choice.loss === 0;
  const isPraised = isBest || !isUnsolved(choice);
  // A lighter measure's favourite is called best only where the move made is known to be worse.
  const isInDoubt = isOptimal(choice) || isUnsolved(choice);
  const name = isBest ? "best_move" : isOptimal(choice) ? "optimal_move" : "good_move";
  const praise = isPraised
    ? h("span", { class: "praise" }, icon("check"), t(name))
    : h("strong", null, t("unjudged"));
  /** @type {(label: string, move: string) => HTMLElement} */
  const labelled = (label, move) =>
    h("span", { class: "labelled" }, h("small", null, label), " ", part.drawMove(move, review));
  const played = labelled(t(choice.by_stand_in ? "stand_in" : "played"), choice.move);
  const rows = [
    [played, unit.fine(unit.sign * choice.value), withSign(unit, -choice.loss, "fine")],
  ];
  if (!isBest)
    rows.push([
      labelled(t(isInDoubt ? "preferred" : "best"), choice.best),
      unit.fine(unit.sign * choice.best_value),
      "",
    ]);
  return [
    h(
      "p",
      { class: "verdict-head" },
      choice.mark ? markBadge(choice.mark) : praise,
      " ",
      h(
        "span",
        { class: "hint step-count" },
        t("step", { round: choice.round, step: step + 1, all }),
      ),
    ),
    measuredBy(part, review),
    otherOpinion(choice),
    figureTable([t("move"), t(`curve.${unit.name}`), t("loss")], rows),
    !isBest && !isInDoubt && part.drawWhy(moment),
    h("p", { class: "hint" }, t("roll_luck", { luck: withSign(unit, choice.luck) })),
  ];
}
