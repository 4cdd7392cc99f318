/** The reader's language, and texts in it. */

import { stored } from "./storage.js";

/** @typedef {"nb" | "en" | "pl"} Language */
/**
 * A text has `{name}` placeholders. One that depends on `count` gives its plural forms.
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Text
 */
/** @typedef {ReturnType<typeof defineTexts>} Texts */

export const LANGUAGES = { nb: "Norsk", en: "English", pl: "Polski" };

/** Those who read the other Scandinavian languages read bokmål too. */
const CLOSE_TO_BOKMAL = ["no", "nn", "da", "sv"];

const chosen = stored("language", 1, "");

let current = /** @type {Language} */ (
  [chosen.read(), ...navigator.languages]
    .map((tag) => tag.toLowerCase().split("-")[0] ?? "")
    .map((code) => (CLOSE_TO_BOKMAL.includes(code) ? "nb" : code))
    .find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en"
);

export function language() {
  return current;
}

/**
 * The router then draws the page again, so look texts up while drawing, never at import.
 * @param {Language} next
 */
export function setLanguage(next) {
  current = next;
  chosen.write(next);
  dispatchEvent(new Event("languagechosen"));
}

/**
 * Every file named `*texts.js` exports the result as `t`; a test checks that its languages agree.
 * @param {Record<Language, Record<string, Text>>} catalogue
 */
export function defineTexts(catalogue) {
  /**
   * @param {string} key
   * @param {Record<string, any>} [values]
   * @returns {string}
   */
  function translate(key, values = {}) {
    const text = catalogue[current][key] ?? key;
    const form =
      typeof text === "string"
        ? text
        : (text[new Intl.PluralRules(current).select(values.count)] ?? text.other ?? key);
    return form.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
  }
  /** @param {string} key */
  const has = (key) => Object.hasOwn(catalogue[current], key);
  return Object.assign(translate, { has, catalogue });
}

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function formatNumber(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(current, digits).replace("-", "−");
}

/**
 * "Åse, Ola og Kari".
 * @param {string[]} items
 */
export function formatList(items) {
  return new Intl.ListFormat(current).format(items);
}
