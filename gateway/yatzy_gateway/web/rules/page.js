/**
 * /rules lists the games and how they differ. /rules/NAME?SETTING=VALUE explains one under those
 * house rules, from the referee's data.
 */

import { terms, topic } from "../advice/article.js";
import { hasPart, loadPart } from "../advice/families.js";
import { askPatiently, waitingNotice } from "../advice/waiting.js";
import { api } from "../core/api.js";
import { wordedRuleSets } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { icon } from "../core/icons.js";
import { shell } from "../core/shell.js";
import { scriptWasLost } from "../core/upgrade.js";
import { applicable } from "../house-rules/in-force.js";
import { describeLinked, linkedSettings, partsOf, queryOf } from "../house-rules/link.js";
import { houseRulesInForce, linkProblems } from "../house-rules/notices.js";
import { settingText, settingValueText } from "../house-rules/words.js";
import { stayAtTable } from "../table/staying.js";
import { t } from "./texts.js";

/** @import { RulesPart } from "../advice/interface.js" */
/** @import { SettingValue, WordedRuleSet } from "../core/catalogue.js" */

/** @param {import("../core/router.js").Visit} visit */
export async function render({ params, query, signal }) {
  const catalogue = (await wordedRuleSets()).filter(({ family }) => hasPart(family, "rules"));
  const rules = catalogue.find(({ name }) => name === params.name?.toLowerCase());
  const part = rules && (await loadPart(rules.family, "rules").catch(scriptWasLost));
  if (rules && part) return oneGame(rules, part, query, signal);
  return allGames(catalogue, Boolean(params.name));
}

/**
 * @param {WordedRuleSet[]} catalogue
 * @param {boolean} wasUnknown
 */
async function allGames(catalogue, wasUnknown) {
  const families = [...new Set(catalogue.map(({ family }) => family))];
  const differences = families.map(async (family) => {
    const members = catalogue.filter((rules) => rules.family === family);
    if (members.length < 2) return null;
    const descriptions = await Promise.all(members.map(({ name }) => api(`/rules/${name}`)));
    return (await loadPart(family, "rules").catch(scriptWasLost))?.drawDifferences?.(descriptions);
  });
  return shell(t("title"), [
    h("h1", null, t("title")),
    wasUnknown && h("p", { class: "notice error" }, t("unknown")),
    h("div", { class: "card" }, h("ul", { class: "list" }, catalogue.map(gameRow))),
    await Promise.all(differences),
  ]);
}

/** @param {WordedRuleSet} rules */
function gameRow({ name, words }) {
  const title = h("strong", null, words.t(`rules.${name}`));
  const about = h("span", { class: "hint" }, words.t(`rules.${name}.about`));
  const text = h("span", { class: "list-text" }, title, about);
  const link = { class: "list-row", href: `/rules/${name}` };
  return h("li", null, h("a", link, text, icon("forward")));
}

/**
 * @param {WordedRuleSet} rules
 * @param {RulesPart} part
 * @param {URLSearchParams} link
 * @param {AbortSignal} signal
 */
async function oneGame(rules, part, link, signal) {
  const { name, family, words } = rules;
  const { description, problems } = await describeLinked(rules, partsOf(link));
  const title = t("title.of", { title: words.t(`rules.${name}`) });
  const subject = queryOf({ rules: name, ...linkedSettings(rules, description.settings) });
  const advice = { class: "button", href: `/advice?${subject}` };
  const table = history.state?.table;
  const toTable = { class: "button quiet", href: `/t/${table}` };
  return shell(title, [
    table && stayAtTable(table, signal),
    table && h("div", null, h("a", toTable, icon("back"), t("to_table"))),
    h("h1", null, title),
    linkProblems(problems),
    houseRulesInForce(rules, description.settings, `/rules/${name}`),
    part.drawRules(rules, description),
    houseRules(rules, description.settings),
    part.drawTips && tips(rules, part, description, signal),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: "/rules" }, icon("book"), t("all")),
      hasPart(family, "explanation") && h("a", advice, icon("info"), t("advice")),
    ),
  ]);
}

/**
 * @param {WordedRuleSet} rules
 * @param {Record<string, SettingValue>} values
 */
function houseRules({ settings, words }, values) {
  /** @type {[string, string][]} */
  const entries = applicable(settings, values).map(({ name, default: usual }) => {
    const about = words.t(`setting.${name}.about`);
    const sentences = [
      values[name] === false ? t("if_on", { about }) : about,
      values[name] !== usual && t("usually", { value: settingValueText(words, name, usual) }),
    ];
    return [settingText(words, name, values[name]), sentences.filter(Boolean).join(" ")];
  });
  return entries.length > 0 && topic(t("house_rules"), t("house_rules.about"), terms(entries));
}

/**
 * The rules never wait for the tips, which need the analysis.
 * @param {WordedRuleSet} rules
 * @param {RulesPart} part
 * @param {any} description
 * @param {AbortSignal} signal
 */
function tips(rules, part, description, signal) {
  const element = h("div", { class: "stack tips" });
  /** @param {import("../core/dom.js").Child} notice */
  const tell = (notice) => fill(element, topic(t("tips"), h("div", { class: "notice" }, notice)));
  const ask = () => api(`/rules/${rules.name}/figures?${queryOf(description.settings)}`);
  askPatiently(ask, (failure) => tell(waitingNotice(failure)), signal).then(
    (figures) => fill(element, part.drawTips?.(rules, figures, description)),
    (error) => tell(errorText(error)),
  );
  return element;
}
