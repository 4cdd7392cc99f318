/** What the advice panel shows in 10 000, at levels 2, 3 and 4. */

import { figureTable } from "../../../advice/article.js";
import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatList, formatNumber } from "../../../core/i18n.js";
import { diceRow } from "../../../dice/dice.js";
import { spelled } from "../words.js";
import { amount, moveLabel, moveText, reasonText } from "./moves.js";
import { t } from "./texts.js";

/** @import { Advised } from "../../../advice/interface.js" */
/** @typedef {{ dice: string, turn_points: number, bust_chance: number }} Candidate */

/** @param {Advised} advised */
export function drawAdvice(advised) {
  if (advised.level === 2) return candidates(advised.advice.candidates);
  return advised.level === 3 ? bestChoice(advised) : perfectPlay(advised);
}

/**
 * @param {Advised} advised
 * @returns {string | null}
 */
export function suggestion({ advice }) {
  return advice.best ?? null;
}

/** @param {Advised} advised */
export function spokenAdvice({ advice }) {
  if (advice.best) return t("spoken", { advice: moveText(advice.best) });
  const ways = /** @type {Candidate[]} */ (advice.candidates).map(({ dice }) => spelled(dice));
  return t("spoken", { advice: formatList(ways) });
}

/** @param {Candidate[]} ways */
function candidates(ways) {
  const items = ways.map(({ dice, turn_points, bust_chance }) =>
    h(
      "li",
      null,
      diceRow(dice),
      " ",
      t("candidate", { points: formatNumber(turn_points), chance: percent(bust_chance) }),
    ),
  );
  const caption = h("p", { class: "hint" }, t("candidates"));
  return h("div", { class: "race-candidates" }, caption, h("ul", null, items));
}

/** @param {Advised} advised */
function bestChoice(advised) {
  /** @type {{ dice: string, roll: number, bank: number | null }[]} */
  const choices = advised.advice.choices;
  const best = Math.max(choices[0].roll, choices[0].bank ?? 0);
  const rows = choices.map(({ dice, roll, bank }) => [
    h("span", { class: "race-dice" }, diceRow(dice)),
    formatNumber(roll),
    bank === null ? "–" : formatNumber(bank),
  ]);
  return [
    headline(advised, t("value.points"), formatNumber(best)),
    h("p", { class: "advice-measure" }, t("this_turn")),
    figureTable([t("set_aside"), t("if_roll"), t("if_bank")], rows, { label: t("value.points") }),
  ];
}

/** @param {Advised} advised */
function perfectPlay(advised) {
  const { moves, best, aim, unit, enough, why } = advised.advice;
  const rows = Object.entries(moves).map(([move, value]) => [
    moveLabel(move),
    amount(value, unit),
    moves[best] - value < 1e-9 ? t("is_best") : amount(moves[best] - value, unit),
  ]);
  const reasons = [why.best, why.runner_up].filter(Boolean).map(reasonText);
  const about = [
    t(`aim.${aim}`),
    enough && t("aim.enough", { points: formatNumber(enough) }),
    (aim === "win" || aim === "overtake") && t("aim.tie"),
  ];
  return [
    headline(advised, t(`value.${aim}`), amount(moves[best], unit)),
    h("p", { class: "advice-line race-picked" }, pickedValue(advised)),
    h("p", { class: "advice-line" }, reasons.join(" ")),
    figureTable([t("move"), t(`value.${aim}`), t("cost")], rows, { label: t("every_move") }),
    h("p", { class: "advice-line hint" }, about.filter(Boolean).join(" ")),
  ];
}

/** @param {Advised} advised */
function pickedValue({ advice: { moves, unit }, picked }) {
  if (!picked || !(picked in moves)) return t("picked.none");
  const dice = picked.split(" ")[1];
  const banked = moves[`bank ${dice}`];
  return [
    diceRow(dice),
    ` ${t("if_roll")}: ${amount(moves[picked], unit)}`,
    banked !== undefined && ` · ${t("if_bank")}: ${amount(banked, unit)}`,
  ];
}

/**
 * A tap picks the dice of the best move.
 * @param {Advised} advised
 * @param {string} caption
 * @param {string} value
 */
function headline({ advice, pick }, caption, value) {
  return h(
    "button",
    { class: "advice-best", "data-key": "best", onclick: () => pick(advice.best) },
    moveLabel(advice.best),
    " ",
    h("span", { class: "advice-aside" }, h("small", null, caption), " ", value),
  );
}
