/** What the device remembers of its player: the name, and the seats at open tables. */

import type { Refusal } from "../api/http";
import type { View } from "../api/types";
import { stored } from "../ui/storage";

/** Beside those that last, which are never forgotten to make room. */
const MOST_PASSING_TABLES = 60;

export type RememberedTable = {
  code: string;
  token: string;
  seenAt: number;
  rules?: string;
  names?: string[];
  /** A table is `signed_out` until it has been opened, and has said why. */
  phase?: View["phase"] | "gone" | "signed_out";
  isHost?: boolean;
  name?: string;
  isKept?: boolean;
  isLeisurely?: boolean;
  day?: string;
  challenge?: string;
};

export const ownName = stored("name", 1, "");
const tables = stored<RememberedTable[]>("tables", 1, []);

/** The most recently seen first. */
export function rememberedTables() {
  return tables.read().filter((table) => table?.code && table.token);
}

/** A finished game alone is in the history, and its table holds nothing to come back for. */
export function openTables() {
  return rememberedTables().filter(
    (table) =>
      isLasting(table) ||
      (table.phase !== "gone" && !(table.phase === "finished" && table.names?.length === 1)),
  );
}

/** Those that last, then the others, then those that are gone. */
export function tablesByWorth(all = rememberedTables()) {
  const rank = (table: RememberedTable) => (isLasting(table) ? 0 : table.phase === "gone" ? 2 : 1);
  return [...all].sort((one, other) => rank(one) - rank(other));
}

function isLasting({ isKept, isLeisurely, phase }: RememberedTable) {
  return Boolean(isKept || isLeisurely) && phase !== "gone";
}

export function tokenFor(code: string): string | undefined {
  return [...rememberedTables(), history.state].find((each) => each?.code === code)?.token;
}

/** What `table` leaves out stays as it was remembered. */
export function rememberTable(table: Omit<RememberedTable, "seenAt">) {
  const before = rememberedTables();
  const known = before.find(({ code, phase }) => code === table.code && phase !== "gone");
  const isHost = known?.token === table.token ? known.isHost : undefined;
  const others = before.filter(({ code }) => code !== table.code);
  const all = [{ ...known, isHost, ...table, seenAt: Date.now() }, ...others];
  const spare = tablesByWorth(all)
    .filter((each) => !isLasting(each))
    .slice(MOST_PASSING_TABLES);
  const isSaved = tables.write(all.filter((each) => !spare.includes(each)));
  // Where storage is blocked, the tab's history still carries the seat through a reload.
  const isHere = location.pathname === `/t/${table.code}`;
  if (!isSaved && isHere && !history.state) history.replaceState(table, "");
}

/** For news of a table that was not visited. False if the device no longer has that seat. */
export function updateTable(seat: { code: string; token: string }, news: Partial<RememberedTable>) {
  const all = rememberedTables();
  const table = all.find(({ code, token }) => code === seat.code && token === seat.token);
  if (table && JSON.stringify(table) !== JSON.stringify(Object.assign(table, news))) {
    tables.write(all);
  }
  return table !== undefined;
}

/** A table may come back from a backup, and one that knew no such token may have been behind. */
export function giveUpTable(code: string, refusal: Pick<Refusal, "code" | "status">) {
  const all = rememberedTables();
  if (refusal.status === 404 || refusal.code === "wrong_token") {
    tables.write(all.map((table) => (table.code === code ? { ...table, phase: "gone" } : table)));
    return;
  }
  tables.write(all.filter((table) => table.code !== code));
  if (history.state?.code === code) history.replaceState(null, "");
}
