/** A rule set's settings as a form, and as words. */

import { field, select, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { formatNumber, language } from "../core/i18n.js";
import { inForce } from "./in-force.js";
import { t } from "./texts.js";

/** @typedef {import("../core/catalogue.js").Setting} Setting */
/** @typedef {import("../core/catalogue.js").SettingValue} SettingValue */
/** @typedef {import("../core/catalogue.js").Words} Words */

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
  const each = choices.map((choice) => settingValueText(words, name, choice));
  const list = new Intl.ListFormat(language(), { type: "disjunction" }).format(each);
  return t("choices", { choices: list });
}

/**
 * Every setting with its line of explanation. One that may not be changed shows as text.
 * @param {object} form
 * @param {Words} form.words
 * @param {Setting[]} form.settings
 * @param {Record<string, SettingValue>} form.values
 * @param {(name: string, value: SettingValue) => void} form.onChange
 * @param {(setting: Setting) => boolean} [form.editable]
 */
export function settingsForm({ words, settings, values, onChange, editable = () => true }) {
  const rows = settings
    .filter((setting) => setting.offered)
    .map((setting) => {
      const { name } = setting;
      const value = values[name] ?? setting.default;
      const input = editable(setting)
        ? control(words, setting, value, (chosen) => onChange(name, chosen))
        : h("output", { "aria-live": "off" }, settingValueText(words, name, value));
      input.dataset.key = `setting-${name}`;
      const hint = words.t(`setting.${name}.about`);
      return field(words.t(`setting.${name}`), input, { hint, inline: true });
    });
  return h("div", { class: "stack settings-form" }, rows);
}

/**
 * @param {Words} words
 * @param {Setting} setting
 * @param {SettingValue} value
 * @param {(value: SettingValue) => void} onChange
 */
function control(words, { name, choices, min = 0, max = 0, step = 1 }, value, onChange) {
  if (typeof value === "boolean") return toggle(value, onChange);
  if (choices) {
    return select(
      choices.map((choice) => [choice, settingValueText(words, name, choice)]),
      value,
      onChange,
    );
  }
  const input = h("input", {
    inputmode: "numeric",
    value,
    autocomplete: "off",
  });
  input.addEventListener("input", () => input.setCustomValidity(""));
  input.addEventListener("change", () => {
    const digits = input.value.replace(/\s|[.,](?=\d{3}\b)/g, "");
    const number = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (number >= min && number <= max && (number - min) % step === 0) return onChange(number);
    input.setCustomValidity(t(step === 1 ? "range" : "range.step", { min, max, step }));
    input.reportValidity();
  });
  return input;
}
