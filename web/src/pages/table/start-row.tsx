import type { ComponentChildren } from "preact";
import { betterSeats, seatChoices } from "../../table/places";
import type { TableStore } from "../../table/store";
import { Button } from "../../ui/controls";
import { formatList } from "../../ui/format";
import { FirstPlayer } from "./first-player";
import { settleRules } from "./rules-panel";
import { t } from "./texts";

type StartRowProps = { table: TableStore; label: string; children?: ComponentChildren };

/** The host's buttons, or else what everyone is waiting for. `children` stand first in the row. */
export function StartRow({ table, label, children }: StartRowProps) {
  const { view, rules } = table;
  const { you, player_counts: counts, sitting_out: names = [] } = view;
  const mayStart = view.legal.includes("start");
  const seats = you.host && betterSeats(rules, view);
  const min = Math.min(counts.min, ...(view.locked ? [] : seatChoices(rules)));

  async function start(settings?: { seats: number }) {
    // Safari leaves the focus in a field when a button is tapped, and with it what was typed.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!(await settleRules(table))) return;
    if (!settings || (await table.command({ command: "set_rules", settings }))) table.play("start");
  }

  return (
    <>
      {names.length > 0 && (
        <p class="start-wait places-note">
          {t("start.sitting_out", { ...counts, names: formatList(names), count: names.length })}
        </p>
      )}
      <FirstPlayer table={table} />
      <div class="button-row">
        {children}
        {seats && (
          <Button
            look="gold large"
            data-key={`start with ${seats}`}
            onClick={() => start({ seats })}
          >
            {t("start.with", { seats })}
          </Button>
        )}
        {mayStart && (
          <Button look={seats ? "" : "gold large"} data-key="start" onClick={() => start()}>
            {label}
          </Button>
        )}
        {!mayStart && !seats && (
          <p class="start-wait">
            {you.host
              ? t("start.too_few", { min })
              : t("start.host", { name: view.host?.name ?? "" })}
          </p>
        )}
      </div>
    </>
  );
}
