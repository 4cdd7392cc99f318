/** A kept game's rules, result and date in words. */

import { formatNumber, language } from "../core/i18n.js";
import { houseRuleTexts } from "../house-rules/words.js";

/** @import { RuleSet, Words } from "../core/catalogue.js" */
/** @import { GameSummary } from "./format.js" */

/**
 * @param {GameSummary} game
 * @param {(RuleSet & { words: Words })[]} catalogue
 */
export function rulesWords({ rules, settings }, catalogue) {
  const known = catalogue.find(({ name }) => name === rules);
  if (!known) return { name: rules, houseRules: [] };
  const houseRules = houseRuleTexts(known.words, known.settings, settings);
  return { name: known.words.t(`rules.${rules}`), houseRules };
}

/** @param {GameSummary} game */
export function standings({ players }) {
  return [...players]
    .sort((one, other) => one.place - other.place)
    .map(({ name, total }) => `${name}\u00a0${formatNumber(total)}`);
}

/**
 * @param {GameSummary} game
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dateText(game, style = { dateStyle: "medium", timeStyle: "short" }) {
  // A simulated game has no date.
  return game.finished_at ? new Date(game.finished_at).toLocaleString(language(), style) : "";
}
