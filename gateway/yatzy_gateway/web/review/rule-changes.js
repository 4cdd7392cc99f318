/** Which rules changed during a game, in words. */

import { h } from "../core/dom.js";
import { settingText, settingValueText } from "../house-rules/words.js";
import { t } from "./texts.js";

/** @import { Review } from "../advice/interface.js" */
/** @import { SettingValue, Words } from "../core/catalogue.js" */
/** @typedef {Record<string, SettingValue>} Settings */

/**
 * @param {Words | undefined} words
 * @param {import("../history/format.js").GameRecord} record
 * @param {Review | null} review gives the rounds, which the record does not
 */
export function ruleChanges(words, record, review) {
  const choices = review?.players.flatMap((player) => player.choices) ?? [];
  /** @type {{ settings: Settings, before_index?: number }[]} */
  const changes =
    review?.rule_changes ?? record.steps.flatMap(({ settings }) => (settings ? { settings } : []));
  const lines = changes.flatMap(({ settings, before_index: at }, number) => {
    const before = changes[number - 1]?.settings ?? record.settings;
    const round = choices.find(({ index }) => index === at)?.round;
    return Object.keys(settings)
      .filter((name) => name in before && settings[name] !== before[name])
      .map((name) => changeText(words, name, before[name], settings[name]))
      .map((change) => (round ? t("changed_from", { round, change }) : change));
  });
  if (lines.length === 0) return null;
  const list = lines.map((line) => h("li", null, line));
  return h("div", { class: "notice rule-changes" }, t("rules_changed"), h("ul", null, list));
}

/**
 * @param {Words | undefined} words
 * @param {string} name
 * @param {SettingValue} before
 * @param {SettingValue} after
 */
function changeText(words, name, before, after) {
  if (!words) return `${name}: ${before} → ${after}`;
  return `${settingText(words, name, before)} → ${settingValueText(words, name, after)}`;
}
