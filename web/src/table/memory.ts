/** What the device remembers of its player: the name, and the seats at open tables. */

import type { View } from "../api/types";
import { stored } from "../ui/storage";

const MOST_TABLES = 30;

export type RememberedTable = {
  code: string;
  token: string;
  seenAt: number;
  rules?: string;
  names?: string[];
  phase?: View["phase"] | "gone";
  isHost?: boolean;
  name?: string;
  isKept?: boolean;
  isLeisurely?: boolean;
};

export const ownName = stored("name", 1, "");
const tables = stored<RememberedTable[]>("tables", 1, []);

/** The most recently seen first. */
export function rememberedTables() {
  return tables.read().filter((table) => table?.code && table.token);
}

export function tokenFor(code: string): string | undefined {
  return [...rememberedTables(), history.state].find((each) => each?.code === code)?.token;
}

export function rememberTable(table: Omit<RememberedTable, "seenAt">) {
  const others = rememberedTables().filter(({ code }) => code !== table.code);
  const isKept = tables.write([{ ...table, seenAt: Date.now() }, ...others].slice(0, MOST_TABLES));
  // Where storage is blocked, the tab's history still carries the seat through a reload.
  const isHere = location.pathname === `/t/${table.code}`;
  if (!isKept && isHere && !history.state) history.replaceState(table, "");
}

/** A table that is not found may come back from a backup, so on a 404 its token is kept. */
export function giveUpTable(code: string, status: number) {
  const all = rememberedTables();
  if (status === 404) {
    tables.write(all.map((table) => (table.code === code ? { ...table, phase: "gone" } : table)));
    return;
  }
  tables.write(all.filter((table) => table.code !== code));
  if (history.state?.code === code) history.replaceState(null, "");
}
