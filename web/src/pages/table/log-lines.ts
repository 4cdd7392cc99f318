/** Log entries as sentences in the reader's language. */

import type { LogEntry } from "../../api/types";
import { houseRuleTexts, rulesTitle, settingValueText } from "../../house-rules/words";
import { padLogLine } from "../../pad/log-lines";
import { t as padTexts } from "../../pad/texts";
import type { TableStore } from "../../table/store";
import { formatList, formatNumber } from "../../ui/format";
import { levelText } from "./advice-levels";
import { t } from "./log-texts";
import { clockText } from "./options";

/** `inForce` names the rule set of the time. */
export function logLine(table: TableStore, entry: LogEntry, inForce = table.view.rules) {
  const rules = table.rulesNamed("rules" in entry ? entry.rules : inForce);
  const { words } = rules;
  switch (entry.kind) {
    case "game_started": {
      const titles = [rulesTitle(rules), ...(entry.dice === "real" ? [padTexts("real")] : [])];
      const summary = [...titles, ...houseRuleTexts(rules, entry.settings)].join(" · ");
      return t(entry.first_drawn ? "game_started.drawn" : "game_started", { ...entry, summary });
    }
    case "game_finished": {
      const ranked = [...entry.results].sort((a, b) => a.place - b.place);
      const results = formatList(ranked.map((it) => `${it.name} (${formatNumber(it.total)})`));
      return t("game_finished", { results });
    }
    case "rules_changed": {
      if (entry.from_rules) return t("rules_switched", { ...entry, game: rulesTitle(rules) });
      const texts = entry.changes.map(({ setting, from, to }) =>
        t("change", {
          setting: words.named(`setting.${setting}`),
          from: settingValueText(words, setting, from),
          to: settingValueText(words, setting, to),
        }),
      );
      return t("rules_changed", { ...entry, changes: texts.join("; ") });
    }
    case "level_set":
      return t(entry.level ? "level_set" : "level_off", {
        ...entry,
        title: levelText(words, entry.level),
      });
    case "chances_set":
      return t(entry.shown ? "chances_shown" : "chances_hidden");
    case "first_set":
      return entry.name ? t("first_set", { name: entry.name }) : t("first_set.drawn");
    case "table_named":
      return t(entry.table_name ? "table_named" : "table_unnamed", entry);
    case "kept_set":
    case "leisurely_set":
    case "chat_set":
      return t(`${entry.kind}.${entry.on ? "on" : "off"}`, entry);
    case "clock_set":
      return t(entry.seconds ? "clock_set" : "clock_off", { time: clockText(entry.seconds) });
  }
  const { kind, role, reason, who, pace, by }: Record<string, unknown> = entry;
  const own =
    t.find(`${kind}.${role ?? reason ?? who ?? pace}`, entry) ??
    t.find(entry.kind, entry) ??
    padLogLine(entry, rules);
  if (own) return own;
  const line = rules.logLine(entry, rules.name);
  return line && by ? t("by_computer", { line }) : line;
}
