/** How advice and review work in the sheet games. Every figure comes from the engine. */

import { figureTable, terms, topic } from "../../../advice/article.js";
import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { diceRow } from "../../../dice/dice.js";
import { markLegend } from "../../../review/marks.js";
import { boxName } from "../words.js";
import { t } from "./explanation-texts.js";

/** Plain Yatzy's, which other sites give as 248.63. */
const DISPUTED_PAR = "248.44";

/**
 * @param {string} rules
 * @param {any} figures
 * @param {any} description
 */
export function drawExplanation(rules, figures, description) {
  const { guard, par } = figures;
  const thresholds = { risk: guard.reroll, share: percent(guard.entry) };
  return [
    topic(
      t("levels"),
      t("levels.text"),
      terms([1, 2, 3, 4].map((n) => [t(`level.${n}`), t(`level.${n}.text`, thresholds)])),
      t("levels.guard"),
      t("levels.blind"),
    ),
    expectation(rules, figures),
    topic(
      t("counting"),
      t("counting.text", {
        dice: description.dice_count,
        hands: formatNumber(figures.hands),
        holds: formatNumber(figures.holds),
      }),
      par !== null && t("counting.par", { par: formatNumber(par, 2) }),
      rules === "yatzy" && par?.toFixed(2) === DISPUTED_PAR && t("counting.quoted"),
      description.saves_rolls && t("counting.saved"),
    ),
    withBonus(figures, description.bonus),
    topic(
      t("review"),
      t("review.loss"),
      markLegend(figures.marks, String),
      t("review.luck"),
      h("p", { class: "formula" }, t("review.formula")),
      t("review.yardstick"),
      t("review.device"),
    ),
  ];
}

/**
 * @param {any} figures
 * @param {{ points: number, threshold: number }} bonus
 */
function withBonus({ bonus_term: term, bonus_rate: rate }, { points, threshold }) {
  if (points === 0 || threshold === 0) return topic(t("bonus"), t("bonus.no_stake"));
  return topic(
    t("bonus"),
    t("bonus.text", { count: points, threshold }),
    t("bonus.term", { term: formatNumber(term, 2) }),
    rate !== null && t("bonus.rate", { rate: percent(rate) }),
  );
}

/**
 * @param {string} rules
 * @param {any} figures
 */
function expectation(rules, { example, turn_expectations: byBox }) {
  const values = {
    box: boxName(example.box, rules),
    points: example.points,
    one_in: formatNumber(1 / example.chance),
    expectation: formatNumber(example.expectation, 2),
    sure_box: boxName(example.sure_box, rules),
    sure_points: example.sure_points,
  };
  const rows = Object.entries(byBox).map(([box, points]) => [
    boxName(box, rules),
    formatNumber(points, 2),
  ]);
  return topic(
    t("expectation"),
    t("expectation.text"),
    h("p", { class: "example-dice" }, diceRow(example.dice)),
    t("example", values),
    h("p", { class: "formula" }, `${values.points} · 1/${values.one_in} = ${values.expectation}`),
    t("example.sure", values),
    h(
      "details",
      { class: "more" },
      h("summary", null, t("by_box")),
      figureTable([t("box"), t("expected")], rows),
    ),
  );
}
