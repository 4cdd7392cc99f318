/** What the device remembers of its player: the name, and the seats at open tables. */

import { stored } from "../core/storage.js";

const MOST_TABLES = 30;

/**
 * @typedef {object} RememberedTable
 * @property {string} code
 * @property {string} token
 * @property {number} seenAt
 * @property {string} [rules]
 * @property {string[]} [names]
 * @property {string} [phase]
 * @property {boolean} [isHost]
 */

export const ownName = stored("name", 1, "");
const tables = stored("tables", 1, /** @type {RememberedTable[]} */ ([]));

/** The most recently seen first. */
export function rememberedTables() {
  return tables.read().filter((table) => table?.code && table.token);
}

/**
 * @param {string} code
 * @returns {string | undefined}
 */
export function tokenFor(code) {
  const table = [...rememberedTables(), history.state].find((each) => each?.code === code);
  return table?.token;
}

/** @param {Omit<RememberedTable, "seenAt">} table */
export function rememberTable(table) {
  const others = rememberedTables().filter(({ code }) => code !== table.code);
  const kept = tables.write([{ ...table, seenAt: Date.now() }, ...others].slice(0, MOST_TABLES));
  // Where storage is blocked, the tab's history still carries the seat through a reload.
  const here = location.pathname === `/t/${table.code}`;
  if (!kept && here && !history.state) history.replaceState(table, "");
}

/**
 * A table that is not found may come back from a backup, so its token is kept.
 * @param {string} code
 * @param {number} status of the refusal
 */
export function giveUpTable(code, status) {
  const all = rememberedTables();
  if (status === 404) {
    tables.write(all.map((table) => (table.code === code ? { ...table, phase: "gone" } : table)));
    return;
  }
  tables.write(all.filter((table) => table.code !== code));
  if (history.state?.code === code) history.replaceState(null, "");
}
