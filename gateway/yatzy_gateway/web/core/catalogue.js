/** The games that the server offers, and each family's words for them. */

import { ApiError, api } from "./api.js";

/** @typedef {boolean | number | string} SettingValue */
/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {SettingValue} default
 * @property {boolean} fixed_in_play
 * @property {boolean} offered
 * @property {Record<string, SettingValue>} idle_when it changes nothing while any of these holds
 * @property {SettingValue[]} [choices] or else a range:
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 */
/**
 * @typedef {object} RuleSet
 * @property {string} name
 * @property {string} family
 * @property {Setting[]} settings
 * @property {string[]} computer_players weakest first
 * @property {number[]} advice_levels
 * @property {boolean} has_hidden_hands
 * @property {{ min: number, max: number }} players
 */
/**
 * What games/<family>/words.js exports. Its texts have these keys:
 *
 *     rules.<name>, rules.<name>.about         a rule set, and one line on it
 *     setting.<name>, setting.<name>.about     a setting, and one line on it
 *     setting.<name>.<value>                   a choice that is no number or truth value
 *     player.<name>, player.<name>.about       a computer player
 *     level.<n>, level.<n>.about               an advice level, where the common words do not fit
 *     error.<code>                             a refused move
 *
 * @typedef {object} Words
 * @property {import("./i18n.js").Texts} t
 * @property {(entry: any, view: import("../table/interface.js").View) => string | null} logLine
 *   one of the game's happenings as a sentence; null leaves it out
 */

/** @typedef {RuleSet & { words: Words }} WordedRuleSet */

/** @type {RuleSet[] | undefined} */
let known;

/** @returns {Promise<RuleSet[]>} */
export async function ruleSets() {
  known ??= /** @type {RuleSet[]} */ ((await api("/rules")).rules);
  return known;
}

/** @param {string} family */
export function familyFolder(family) {
  return family.replaceAll("_", "-");
}

/**
 * @param {string} family
 * @returns {Promise<Words>}
 */
export function familyWords(family) {
  return import(`../games/${familyFolder(family)}/words.js`);
}

/**
 * Every rule set with its words. One whose words cannot be fetched is left out, so that the other
 * games can still be played.
 * @returns {Promise<WordedRuleSet[]>}
 */
export async function wordedRuleSets() {
  const attempts = await Promise.allSettled(
    (await ruleSets()).map(async (rules) => ({ ...rules, words: await familyWords(rules.family) })),
  );
  const worded = attempts.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  if (!worded.length) throw new ApiError({ code: "offline" });
  return worded;
}
