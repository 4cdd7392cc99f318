/** The advice levels: the mark by a name, and the host's control of them and of the live chances. */

import type { Player } from "../../api/types";
import { seated } from "../../table/places";
import type { TableStore } from "../../table/store";
import { Field, Select, Toggle } from "../../ui/controls";
import type { Glossary } from "../../ui/i18n";
import { t } from "./settings-texts";

export function LevelMark({ level = 0 }: { level?: number }) {
  const words = t("level.mark", { level });
  if (level === 0) return null;
  return (
    <span class="level-mark" role="img" aria-label={words} title={words}>
      🔍{level}
    </span>
  );
}

export function levelText(words: Glossary, level: number, part = "") {
  return words.find(`level.${level}${part}`) ?? t.named(`level.${level}${part}`);
}

export function LevelField({
  table,
  player,
  label,
}: {
  table: TableStore;
  player: Player;
  label: string;
}) {
  const { words, advice_levels: levels } = table.rules;
  const { name, advice_level: chosen } = player;
  return (
    <Field
      inline
      class="level-field"
      label={label}
      hint={chosen ? levelText(words, chosen, ".about") : undefined}
    >
      <Select
        data-key={`level-${name}`}
        fixed={!table.view.you.host || table.view.locked}
        options={[0, ...levels]}
        label={(level) => `${level || ""} ${levelText(words, level)}`.trim()}
        value={chosen}
        onChange={(level) => table.command({ command: "set_advice_level", name, level })}
      />
    </Field>
  );
}

export function AdviceLevels({ table }: { table: TableStore }) {
  const { you, locked, shows_chances: shown = false } = table.view;
  const people = seated(table.view).filter((player) => !player.bot);
  return (
    <div class="stack">
      <p class="hint">{t(locked ? "levels.locked" : "levels.about")}</p>
      {people.map((player) => (
        <LevelField key={player.name} table={table} player={player} label={player.name} />
      ))}
      {table.rules.aims.includes("win") && (
        <Field inline label={t("chances")} hint={t(locked ? "chances.locked" : "chances.about")}>
          <Toggle
            data-key="chances"
            disabled={!you.host || locked}
            value={shown}
            onChange={(on) => table.command({ command: "show_chances", shown: on })}
          />
        </Field>
      )}
    </div>
  );
}
