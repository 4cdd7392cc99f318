/** Log entries as sentences in the reader's language. */

import { formatList, formatNumber } from "../core/i18n.js";
import { houseRuleTexts, settingValueText } from "../house-rules/words.js";
import { levelText } from "./advice-levels.js";
import { t } from "./log-texts.js";
import { clockText } from "./options-panel.js";

/**
 * @param {import("./interface.js").LogEntry} entry
 * @param {import("../core/catalogue.js").WordedRuleSet} ruleSet the one in force at the time
 * @param {import("./interface.js").View} view
 * @returns {string | null}
 */
export function logLine(entry, { name: rules, words, settings }, view) {
  const game = words.t(`rules.${rules}`);
  switch (entry.kind) {
    case "game_started": {
      const summary = [game, ...houseRuleTexts(words, settings, entry.settings)].join(" · ");
      return t("game_started", { ...entry, summary });
    }
    case "game_finished": {
      const results = /** @type {import("./interface.js").Player[]} */ (entry.results);
      const ranked = [...results].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
      return t("game_finished", {
        results: formatList(ranked.map((each) => `${each.name} (${formatNumber(each.total)})`)),
      });
    }
    case "rules_changed": {
      /** @type {{ setting: string, from: any, to: any }[]} */
      const changes = entry.changes;
      const texts = changes.map(({ setting, from, to }) =>
        t("change", {
          setting: words.t(`setting.${setting}`),
          from: settingValueText(words, setting, from),
          to: settingValueText(words, setting, to),
        }),
      );
      if (entry.from_rules) return t("rules_switched", { ...entry, game });
      return t("rules_changed", { ...entry, changes: texts.join("; ") });
    }
    case "level_set":
      return t(entry.level ? "level_set" : "level_off", {
        ...entry,
        title: levelText(words, entry.level),
      });
    case "clock_set":
      return t(entry.seconds ? "clock_set" : "clock_off", { time: clockText(entry.seconds) });
  }
  const variant = `${entry.kind}.${entry.role ?? entry.reason ?? entry.who ?? entry.pace}`;
  const key = [variant, entry.kind].find((each) => t.has(each));
  if (key) return t(key, entry);
  const line = words.logLine(entry, { ...view, rules });
  return line && entry.by ? t("by_computer", { line }) : line;
}
