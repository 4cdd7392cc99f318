/** A rule set's settings in words. */

import { formatNumber, language } from "../core/i18n.js";
import { inForce } from "./in-force.js";
import { t } from "./texts.js";

/** @typedef {import("../core/catalogue.js").Setting} Setting */
/** @typedef {import("../core/catalogue.js").SettingValue} SettingValue */
/** @typedef {import("../core/catalogue.js").Words} Words */

const LONGEST_QUOTE = 30;

/**
 * @param {Words} words
 * @param {string} name
 * @param {SettingValue} value
 */
export function settingValueText(words, name, value) {
  const key = `setting.${name}.${value}`;
  if (words.t.has(key)) return words.t(key);
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return typeof value === "number" ? formatNumber(value) : value;
}

/**
 * "Order: Forced".
 * @param {Words} words
 * @param {string} name
 * @param {SettingValue} value
 */
export function settingText(words, name, value) {
  return `${words.t(`setting.${name}`)}: ${settingValueText(words, name, value)}`;
}

/**
 * The settings that differ from the rule set's own, in words.
 * @param {Words} words
 * @param {Setting[]} settings
 * @param {Record<string, SettingValue>} values
 */
export function houseRuleTexts(words, settings, values) {
  return inForce(settings, values).map(({ name }) => settingText(words, name, values[name]));
}

/**
 * What a setting may be, as a sentence.
 * @param {Words} words
 * @param {Setting} setting
 */
export function allowedText(words, { name, choices, min = 0, max = 0, step = 1 }) {
  if (!choices) {
    const limits = { min: formatNumber(min), max: formatNumber(max), step };
    return t(step === 1 ? "range" : "range.step", limits);
  }
  const each = choices.map((choice) =>
    t("quoted", { text: settingValueText(words, name, choice) }),
  );
  return t("choices", { choices: eitherOf(each) });
}

/**
 * Why a setting cannot be what someone has written.
 * @param {Words} words
 * @param {Setting} setting
 * @param {string} text
 */
export function refusalText(words, setting, text) {
  return cannotBe(words.t(`setting.${setting.name}`), text, allowedText(words, setting));
}

/**
 * @param {string} name
 * @param {string} text what was written
 * @param {string} reason
 */
export function cannotBe(name, text, reason) {
  return `${t("refused", { name, value: shortened(text) })} ${reason}`;
}

/** @param {string} text that someone has written, to be quoted */
export function shortened(text) {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** @param {string[]} items */
export function eitherOf(items) {
  return new Intl.ListFormat(language() === "en" ? "en-GB" : language(), {
    type: "disjunction",
  }).format(items);
}
