/** At a leisurely table the host's role never passes by itself, so a player may take it. */

import type { TableStore } from "../../table/store";
import { Button } from "../../ui/controls";
import { useHasPassed } from "./passing-moment";
import { t } from "./settings-texts";

export function TakeOver({ table }: { table: TableStore }) {
  const { host, host_replaceable_at: replaceableAt, role, you } = table.view;
  const isReplaceable = useHasPassed(table, replaceableAt);
  if (!isReplaceable || !host || you.host || role === "spectator") return null;
  return (
    <div class="notice take-over">
      <p>{t("take_over.about", host)}</p>
      <Button data-key="take-over" onClick={() => table.command({ command: "take_over" })}>
        {t("take_over")}
      </Button>
    </div>
  );
}
