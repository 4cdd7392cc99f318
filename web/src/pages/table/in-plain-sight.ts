/** What could be done unnoticed, and so is shown to everyone at the table as it happens. */

import type { TableStore } from "../../table/store";
import { toast } from "../../ui/toast";
import { logLine } from "./log-lines";

const SHOWN = ["undone", "renamed", "seat_given_back"];

export function keepInPlainSight(table: TableStore) {
  table.follow(({ entries }) => {
    for (const entry of entries) {
      const line = SHOWN.includes(entry.kind) && logLine(table, entry);
      if (line) toast(line);
    }
  });
}
