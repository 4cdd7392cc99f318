/** Level 4's answer, which the advice panel and the analysis page both show. */

import { figureTable } from "../../../advice/article.js";
import { percent, signed } from "../../../advice/figures.js";
import { formatNumber } from "../../../core/i18n.js";
import { boxName } from "../words.js";
import { moveLabel, moveText } from "./moves.js";
import { whyBetter } from "./reasons.js";
import { t } from "./texts.js";

/** @import { Reason, Rules } from "./reasons.js" */
/**
 * @typedef {object} PerfectAdvice
 * @property {Record<string, number>} moves further points, best first
 * @property {number} total
 * @property {string} best
 * @property {{ best: Reason, runner_up: Reason | null }} why
 */

const TIE = 1e-9;

/**
 * @param {PerfectAdvice} advice
 * @param {string} move
 */
export function finalScore({ moves, total }, move) {
  return formatNumber(total + moves[move], 2);
}

/**
 * @param {PerfectAdvice} advice
 * @param {string} move
 */
export function costOf({ moves, best }, move) {
  const cost = moves[best] - moves[move];
  return cost < TIE ? t("is_best") : signed(-Math.max(cost, 0.01), 2);
}

/**
 * @param {PerfectAdvice} advice
 * @param {Rules} rules
 */
export function whyBest({ moves, why: { best, runner_up: next } }, rules) {
  if (!next) return t(Object.keys(moves).length === 1 ? "why.only" : "why.tied");
  const reason = whyBetter(best, next, moves[best.move] - moves[next.move], rules);
  const against = t("why.against", { move: moveText(next.move, rules.name), reason });
  if (!best.target) return against;
  const { box, chance } = best.target;
  return `${against} ${t("why.target", { box: boxName(box, rules.name), chance: percent(chance) })}`;
}

/**
 * @param {PerfectAdvice} advice
 * @param {string} rules
 * @param {string | null} marked
 */
export function everyMove(advice, rules, marked) {
  const moves = Object.keys(advice.moves);
  return figureTable(
    [t("move"), t("final_score"), t("cost")],
    moves.map((move) => [moveLabel(move, rules), finalScore(advice, move), costOf(advice, move)]),
    { marked: moves.indexOf(marked ?? ""), label: t("every_move") },
  );
}
