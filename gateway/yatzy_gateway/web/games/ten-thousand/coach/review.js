/** What the review shows of a game of 10 000. */

import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { diceRow, placesOf } from "../../../dice/dice.js";
import { t as boardText } from "../board-texts.js";
import { createChooser } from "../chooser.js";
import { standings } from "../standings.js";
import { reasonText } from "./moves.js";
import { t } from "./texts.js";

/** @import { Moment, Review } from "../../../advice/interface.js" */

export { moveLabel as drawMove } from "./moves.js";

export const pointsAreByTurn = true;

/**
 * @param {Review} review
 * @returns {import("./moves.js").Unit}
 */
export function unit(review) {
  return review.unit;
}

/**
 * @param {Review} _review
 * @param {string} measure
 */
export function measureWords(_review, measure) {
  return { name: t(`measure.${measure}`), about: t(`measure.${measure}.about`) };
}

/** @param {Review} review */
export function drawCaveat(review) {
  return t(`caveat.${review.unit}`);
}

/** @param {Moment} moment */
export function drawDice({ choice }) {
  const held = placesOf(Array.from(choice.dice, Number), choice.move.split(" ")[1]);
  const points = choice.position.turn_points;
  const before = points ? t("before", { points: formatNumber(points) }) : t("first_roll");
  return [diceRow(choice.dice, { held }), h("p", null, before)];
}

/** @param {Moment} moment */
export function drawStanding({ review, seat, choice }) {
  const { settings, turn_points: atStake } = choice.position;
  const rows = review.players.map(({ name }, each) => ({
    name,
    total: choice.totals[each],
    atStake: each === seat ? atStake : 0,
  }));
  return h("div", { class: "paper race-standing" }, standings(rows, settings.target, seat));
}

/** @param {Moment} moment */
export function drawWhy({ choice: { why } }) {
  return why && h("p", { class: "why" }, reasonText(why.best), " ", reasonText(why.played));
}

/**
 * @param {Moment} moment
 * @param {(move: string) => void} attempt
 */
export function drawPractice(moment, attempt) {
  const { choice } = moment;
  const chooser = createChooser({ onMove: attempt });
  const situation = {
    heading: boardText("this_turn"),
    points: choice.position.turn_points,
    faces: Array.from(choice.dice, Number),
    aside: [],
    choices: choice.choices,
    leastToBank: choice.least_to_bank,
    isOpening: choice.is_opening,
    mayMove: true,
  };
  chooser.show(situation, { pick: "" });
  return { dice: chooser.element, standing: drawStanding(moment) };
}
