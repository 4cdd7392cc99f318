/** What a page says of the house rules in its link. */

import { h } from "../core/dom.js";
import { useStyles } from "../core/styles.js";
import { t } from "./texts.js";
import { houseRuleTexts } from "./words.js";

/** @import { SettingValue, WordedRuleSet } from "../core/catalogue.js" */

useStyles(import.meta.url, "house-rules.css");

/** @param {string[]} sentences */
const items = (sentences) => sentences.map((sentence) => h("li", null, sentence));

/**
 * @param {WordedRuleSet} rules
 * @param {Record<string, SettingValue>} values
 * @param {string} plainAddress the same page without them
 */
export function houseRulesInForce({ words, settings }, values, plainAddress) {
  const inForce = houseRuleTexts(words, settings, values);
  if (inForce.length === 0) return h("p", { class: "hint" }, t("in_force.none"));
  return h(
    "section",
    { class: "card stack in-force" },
    h("h2", { id: "in-force" }, t("in_force")),
    h("ul", { "aria-labelledby": "in-force" }, items(inForce)),
    h("p", { class: "hint" }, t("in_force.about")),
    h("a", { class: "button", href: plainAddress }, t("in_force.without")),
  );
}

/** @param {string[]} problems why each part of the link is left out */
export function linkProblems(problems) {
  if (problems.length === 0) return null;
  const notice = { class: "notice error link-problems", role: "alert" };
  return h("div", notice, h("p", null, t("left_out")), h("ul", null, items(problems)));
}
