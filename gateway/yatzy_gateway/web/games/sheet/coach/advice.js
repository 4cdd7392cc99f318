/** What the advice panel shows in a sheet game, at levels 2, 3 and 4. */

import { figureTable } from "../../../advice/article.js";
import { h } from "../../../core/dom.js";
import { formatList, formatNumber, language } from "../../../core/i18n.js";
import { diceRow } from "../../../dice/dice.js";
import { boxName } from "../words.js";
import { moveLabel, moveText, readMove } from "./moves.js";
import { costOf, everyMove, finalScore, whyBest } from "./perfect-play.js";
import { t } from "./texts.js";

/** @import { Advised } from "../../../advice/interface.js" */
/** @typedef {{ box: string, hold: string | null, expectation: number, with_bonus: number }} BoxRow */

/** @param {Advised} advised */
export function drawAdvice(advised) {
  if (advised.level === 2) return candidates(advised);
  return advised.level === 3 ? bestChoice(advised) : perfectPlay(advised);
}

/**
 * @param {Advised} advised
 * @returns {string | null}
 */
export function suggestion({ advice, level }) {
  if (level === 2) return null;
  return level === 3 ? advice.best.move : advice.best;
}

/** @param {Advised} advised */
export function spokenAdvice(advised) {
  const move = suggestion(advised);
  if (move) return t("spoken", { advice: moveText(move, advised.view.rules) });
  return t("spoken", { advice: formatList(namedCandidates(advised).map(({ name }) => name)) });
}

/**
 * In the order of the names that this page prints, which differ between the sheets.
 * @param {Advised} advised
 */
function namedCandidates({ advice, view }) {
  return /** @type {{ box: string, expectation: number }[]} */ (advice.candidates)
    .map(({ box, expectation }) => ({ name: boxName(box, view.rules), expectation }))
    .sort((one, other) => one.name.localeCompare(other.name, language()));
}

/** @param {Advised} advised */
function candidates(advised) {
  const items = namedCandidates(advised).map(({ name, expectation }) =>
    h("li", null, h("span", null, name), " ", h("strong", null, formatNumber(expectation, 2))),
  );
  const caption = h("p", { class: "hint" }, t("candidates"));
  return h("div", { class: "candidates" }, caption, h("ul", null, items));
}

/** @param {Advised} advised */
function bestChoice(advised) {
  const { advice, view } = advised;
  const { box, hold, move } = advice.best;
  const rows = /** @type {BoxRow[]} */ (advice.boxes).map((row) => [
    boxName(row.box, view.rules),
    row.hold && row.hold !== "none" ? diceRow(row.hold) : t(row.hold ? "no_dice" : "as_they_lie"),
    formatNumber(row.expectation, 2),
    formatNumber(row.with_bonus, 2),
  ]);
  const aside = hold
    ? [t("play_for"), boxName(box, view.rules)]
    : [t("gives"), t("points", { count: view.game.previews[box] })];
  const headings = [t("box"), t("hold"), t("expectation"), t("with_bonus")];
  return [
    headline(advised, move, aside),
    h("p", { class: "advice-measure" }, t("one_box")),
    figureTable(headings, rows, { label: t("every_box") }),
  ];
}

/** @param {Advised} advised */
function perfectPlay(advised) {
  const { advice, view, picked } = advised;
  const { bonus, saves_rolls: savesRolls } = view.game;
  const rules = { name: view.rules, bonus: bonus.points, savesRolls };
  return [
    headline(advised, advice.best, [t("final_score.short"), finalScore(advice, advice.best)]),
    Object.keys(advice.moves).some((move) => readMove(move).hold) && pickedValue(advised),
    h("p", { class: "advice-line" }, whyBest(advice, rules)),
    everyMove(advice, view.rules, picked),
  ];
}

/** @param {Advised} advised */
function pickedValue({ advice, picked }) {
  const line = { class: "advice-line picked-value" };
  const { hold } = readMove(picked ?? "");
  if (!picked || !hold || !(picked in advice.moves)) return h("p", line, t("holding_all"));
  const held = hold === "none" ? t("holding_none") : [t("holding"), " ", diceRow(hold)];
  const cost = h("strong", null, `(${costOf(advice, picked)})`);
  return h(
    "p",
    line,
    h("span", null, held),
    " ",
    h("span", null, finalScore(advice, picked), " ", cost),
  );
}

/**
 * A tap takes a suggested hold. An entry is made on the sheet, where the board marks its box.
 * @param {Advised} advised
 * @param {string} move
 * @param {string[]} aside a caption and its value
 */
function headline({ view, pick }, move, [caption, value]) {
  const aside = h("span", { class: "advice-aside" }, h("small", null, caption), " ", value);
  const content = [moveLabel(move, view.rules), " ", aside];
  if (!readMove(move).hold) return h("p", { class: "advice-best" }, content);
  const button = { class: "advice-best", "data-key": "best", onclick: () => pick(move) };
  return h("button", button, content);
}
