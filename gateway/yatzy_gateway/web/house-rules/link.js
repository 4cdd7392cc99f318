/** House rules in an address, each by its name: /rules/yatzy?order=forced&bonus_threshold=42 */

import { ApiError, api } from "../core/api.js";
import { inForce } from "./in-force.js";
import { t } from "./texts.js";
import { refusalText, shortened } from "./words.js";

/** @import { RuleSet, SettingValue, WordedRuleSet } from "../core/catalogue.js" */

/** What other sites add to a link that is shared through them. */
const TRACKING = /^(utm_.*|.*clid)$/;

/** @param {object} values */
export function queryOf(values) {
  return new URLSearchParams(Object.entries(values).map(([key, value]) => [key, `${value}`]));
}

/**
 * What a link must carry: the house rules in force, and no more.
 * @param {RuleSet} rules
 * @param {Record<string, SettingValue>} values
 */
export function linkedSettings({ settings }, values) {
  return Object.fromEntries(inForce(settings, values).map(({ name }) => [name, values[name]]));
}

/**
 * The page that explains the game as it is played under these settings.
 * @param {RuleSet} rules
 * @param {Record<string, SettingValue>} values
 */
export function rulesAddress(rules, values) {
  return `/rules/${rules.name}?${queryOf(linkedSettings(rules, values))}`.replace(/\?$/, "");
}

/**
 * The referee's description of the rules. Its `settings` are complete.
 * @param {string} rules
 * @param {object} settings
 */
export function describe(rules, settings) {
  return api(`/rules/${rules}?${queryOf(settings)}`);
}

/**
 * A link's parts, whatever their letter case. Empty ones say nothing.
 * @param {URLSearchParams} link
 */
export function partsOf(link) {
  const parts = new Map([...link].map(([key, value]) => [key.toLowerCase(), value.trim()]));
  return new Map([...parts].filter(([key, value]) => value && !TRACKING.test(key)));
}

/**
 * The rules under the settings that the referee accepts, and why each other part is left out.
 * @param {WordedRuleSet} rules
 * @param {Iterable<[string, string]>} parts
 * @returns {Promise<{ description: any, problems: string[] }>}
 */
export async function describeLinked({ name, settings, words }, parts) {
  const given = [...parts];
  /** @param {string} key */
  const settingOf = (key) => settings.find((each) => each.offered && each.name === key);
  const accepted = new Map(given.filter(([key]) => settingOf(key)));
  let description = null;
  while (!description) {
    description = await describe(name, Object.fromEntries(accepted)).catch((error) => {
      // The referee names one bad value at a time.
      if (!(error instanceof ApiError && accepted.delete(error.details.setting))) throw error;
    });
  }
  const problems = given
    .filter(([key]) => !accepted.has(key))
    .map(([key, value]) => {
      const setting = settingOf(key);
      return setting ? refusalText(words, setting, value) : t("unknown", { name: shortened(key) });
    });
  return { description, problems };
}
