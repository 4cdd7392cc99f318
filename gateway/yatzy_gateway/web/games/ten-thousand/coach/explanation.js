/** How advice and review work in 10 000. Every figure comes from the engine. */

import { terms, topic } from "../../../advice/article.js";
import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { markLegend } from "../../../review/marks.js";
import { t as wordsText } from "../texts.js";
import { t } from "./article-texts.js";
import { amount } from "./moves.js";

/** The unit in which a game is judged, for one, two and more players. */
const UNITS = /** @type {const} */ (["turns", "chance", "points"]);

/**
 * @param {string} _rules
 * @param {any} figures
 * @param {any} description
 */
export function drawExplanation(_rules, figures, description) {
  const lastDie = {
    points: formatNumber(figures.bank_from[0]),
    chance: percent(description.bust_chances[0]),
  };
  const legends = UNITS.map((unit, index) => [
    h("h3", null, t(`aims.${index + 1}`)),
    markLegend(figures.marks[unit], (loss) =>
      unit === "turns" ? wordsText("turns", { count: amount(loss, unit) }) : amount(loss, unit),
    ),
  ]);
  return [
    topic(t("levels"), terms([1, 2, 3, 4].map((n) => [t(`level.${n}`), t(`level.${n}.text`)]))),
    topic(
      t("aims"),
      t("aims.text", lastDie),
      terms([1, 2, 3].map((n) => [t(`aims.${n}`), t(`aims.${n}.text`)])),
    ),
    topic(t("review"), t("review.text"), t("review.marks"), legends),
  ];
}
