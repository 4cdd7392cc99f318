/** How the table is run: the turn clock, the computers' pace, and who may watch. */

import type { TableStore } from "../../table/store";
import { Field, Select, Toggle } from "../../ui/controls";
import { t } from "./settings-texts";
import { Watching } from "./watching";

const CLOCK_SECONDS = [0, 15, 30, 60, 120, 300];

export function clockText(seconds: number) {
  if (!seconds) return t("clock.off");
  return seconds % 60 ? t("seconds", { count: seconds }) : t("minutes", { count: seconds / 60 });
}

export function Options({ table }: { table: TableStore }) {
  const { clock, pace, role, you } = table.view;
  return (
    <div class="stack">
      <Field inline label={t("clock")} hint={t("clock.about")}>
        <Select
          data-key="clock"
          fixed={!you.host}
          options={[...new Set([...CLOCK_SECONDS, clock.seconds])].sort((a, b) => a - b)}
          label={clockText}
          value={clock.seconds}
          onChange={(seconds) => table.command({ command: "set_clock", seconds })}
        />
      </Field>
      <Field inline label={t("pace")} hint={t("pace.about")}>
        <Toggle
          data-key="pace"
          disabled={role === "spectator"}
          value={pace === "fast"}
          onChange={(on) => table.command({ command: "set_pace", pace: on ? "fast" : "normal" })}
        />
      </Field>
      <Watching table={table} />
    </div>
  );
}
