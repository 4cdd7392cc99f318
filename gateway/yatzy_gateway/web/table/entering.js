/** Opening a table and joining one. */

import { api, randomHex } from "../core/api.js";
import { navigate } from "../core/router.js";
import { rememberTable } from "./memory.js";

export const LONGEST_NAME = 24;
export const LONGEST_PASSWORD = 128;

/** @typedef {[command: string, fields?: object]} FirstCommand */

/** @type {Map<string, string>} for each request that is still unanswered, its idempotency key */
const keys = new Map();
/** @type {Map<string, FirstCommand[]>} */
const firstCommands = new Map();

/**
 * A code as people type or paste it: any letter case, with spaces, or the whole link.
 * @param {string} typed
 */
export function readCode(typed) {
  const afterLink = typed.match(/\/t\/([^/?#\s]+)/i)?.[1] ?? typed;
  return afterLink.replace(/%[\da-f]{2}|[^\p{L}\p{N}]/giu, "").toUpperCase();
}

/**
 * Opens a table and goes there.
 * @param {string} name
 * @param {string} rules
 * @param {FirstCommand[]} [commands] for the table page to send before it shows anything
 */
export async function openTable(name, rules, commands = []) {
  const { code, token } = await postOnce("/tables", { name, rules });
  rememberTable({ code, token, rules, names: [name] });
  firstCommands.set(code, commands);
  await navigate(`/t/${code}`);
}

/** @param {string} code */
export function takeFirstCommands(code) {
  const commands = firstCommands.get(code) ?? [];
  firstCommands.delete(code);
  return commands;
}

/**
 * @param {string} code
 * @param {string} name
 * @param {string} password may be empty
 * @param {boolean} [watch] to take no seat
 */
export async function joinTable(code, name, password, watch = false) {
  const body = { name, ...(password && { password }), ...(watch && { watch }) };
  const { token } = await postOnce(`/tables/${code}/join`, body);
  rememberTable({ code, token });
}

/**
 * Rejects with `no_such_table` if there is none.
 * @param {string} code
 */
export async function requireTable(code) {
  // Without a token, a table that exists answers 401.
  await api(`/tables/${encodeURIComponent(code)}`).catch((error) => {
    if (error.status !== 401) throw error;
  });
}

/**
 * Trying again after a lost answer gives the same seat, not "that name is taken".
 * @param {string} path
 * @param {object} body
 */
async function postOnce(path, body) {
  const request = JSON.stringify([path, body]);
  const key = keys.get(request) ?? randomHex(24);
  keys.set(request, key);
  const answer = await api(path, { body, headers: { "Idempotency-Key": key } });
  keys.delete(request);
  return answer;
}
