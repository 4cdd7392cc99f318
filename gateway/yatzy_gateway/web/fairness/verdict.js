/** A check in words: the verdict, and who found what. */

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { useStyles } from "../core/styles.js";
import { isVouchedFor } from "./check.js";
import { t } from "./texts.js";

/** @import { Child } from "../core/dom.js" */
/** @import { IconName } from "../core/icons.js" */
/** @import { Findings, GameRecord } from "../history/format.js" */
/** @import { Check, Finding, Verdict } from "./check.js" */
/** @typedef {Findings & { record: GameRecord }} Judged */

useStyles(import.meta.url, "verdict.css");

/** @type {Record<Finding["outcome"], IconName>} */
const FINDING_ICONS = { passed: "check", failed: "close", unknown: "info" };
/** @type {Record<Verdict | "consistent", IconName>} */
const VERDICT_ICONS = {
  passed: "shield",
  consistent: "info",
  failed: "close",
  unproven: "info",
  unchecked: "clock",
  disputed: "info",
};

/**
 * A game that holds together gets no yes unless this device or the table knows it.
 * @param {Findings} game
 */
export function verdictOf({ check }) {
  if (check?.verdict === "passed" && !isVouchedFor(check)) return "consistent";
  return check?.verdict ?? "unchecked";
}

/** @param {Findings} game */
export function verdictIcon(game) {
  return icon(VERDICT_ICONS[verdictOf(game)]);
}

/** @param {Judged} game */
export function verdictTitle(game) {
  const verdict = verdictOf(game);
  if (verdict !== "passed") return t(`title.${verdict}`);
  const hasDice = game.record.steps.some((step) => step.chance?.some((draw) => draw.roll));
  return t(hasDice ? "dice.passed" : "cards.passed");
}

/** @param {Findings} game */
export function verdictText(game) {
  return t(`verdict.${verdictOf(game)}`);
}

/**
 * For a list. A game that passes has none.
 * @param {Findings} game
 */
export function verdictTag(game) {
  const verdict = verdictOf(game);
  const tag = { class: ["verdict-tag", verdict] };
  return verdict !== "passed" && h("span", tag, verdictIcon(game), t(`tag.${verdict}`));
}

/**
 * The verdict and its causes, to stand at the top of a page.
 * @param {Judged} game
 * @param {{ subject?: Child, more?: Child }} [around] which game it is, and what follows
 */
export function verdictCard(game, { subject, more } = {}) {
  const { browser = [], server = [] } = game.check ?? {};
  const faults = [...browser, ...server].filter(({ outcome }) => outcome === "failed");
  return h(
    "section",
    { class: ["card stack verdict-card", verdictOf(game)] },
    h("h2", null, verdictIcon(game), verdictTitle(game)),
    subject && h("p", { class: "hint" }, subject),
    faults.length > 0 && h("ul", { class: "findings" }, faults.map(findingLine)),
    h("p", null, verdictText(game)),
    more,
  );
}

/** @param {Check} check */
export function findingLists(check) {
  const checkers = /** @type {const} */ (["browser", "server"]);
  return checkers
    .filter((checker) => check[checker].length > 0)
    .map((checker) => [
      h("h3", null, t(`by.${checker}`)),
      h(
        "ul",
        { class: "findings", "aria-label": t(`by.${checker}`) },
        check[checker].map(findingLine),
      ),
    ]);
}

/** @param {Finding} finding */
function findingLine({ name, outcome, values, fault }) {
  const hasOwnWords = fault && t.has(`error.${fault.code}`);
  const text = hasOwnWords
    ? t(`error.${fault.code}`, fault.details)
    : t(`${name}.${outcome}`, values);
  return h("li", { class: outcome }, icon(FINDING_ICONS[outcome]), h("span", null, text));
}
