/** Opening a table and joining one. */

import { ApiError, api, randomHex } from "../api/http";
import type { Api, Command } from "../api/types";
import { lastRules, rememberRules } from "../house-rules/last-rules";
import { navigate } from "../site/router";
import { t } from "../site/texts";
import { ownName, type RememberedTable, rememberTable } from "./memory";

export const LONGEST_PASSWORD = 128;

/** For each request that is still unanswered, its idempotency key. */
const keys = new Map<string, string>();
const firstCommands = new Map<string, Command[]>();
/** The tables whose page has yet to say so. */
export const openedWithLastRules = new Set<string>();

/** A code as people type or paste it: any letter case, with spaces, or the whole link. */
export function readCode(typed: string) {
  const afterLink = typed.match(/\/t\/([^/?#\s]+)/i)?.[1] ?? typed;
  return afterLink.replace(/%[\da-f]{2}|[^\p{L}\p{N}]/giu, "").toUpperCase();
}

/** Opens a table and goes there. The table page sends `commands` before it shows anything. */
export async function openTable(
  name: string,
  rules: string,
  commands: Command[] = [],
  dice?: "real",
) {
  await goTo(await postTable({ name, rules, dice }), { rules, names: [name] }, commands);
}

/** Starts a game alone, with dice that others have too. They come with their rules. */
export async function openOneGame(dice: Pick<Api["Opening"], "dice" | "challenge">) {
  const name = nameWhenAlone();
  const table = await postOnce<Api["NewTable"]>("/tables", { name, ...dice });
  const known = { names: [name], challenge: dice.challenge ?? undefined };
  await goTo(table, known, [{ command: "move", move: "start" }]);
}

export function nameWhenAlone() {
  return ownName.read() || t("player");
}

async function goTo(
  { code, token }: Api["NewTable"],
  known: Partial<RememberedTable>,
  commands: Command[],
) {
  rememberTable({ code, token, ...known });
  firstCommands.set(code, commands);
  await navigate(`/t/${code}`);
}

/** With the device's last house rules for the game, unless the server no longer takes them. */
async function postTable(opening: Api["Opening"] & { rules: string }) {
  const post = (more?: object) => postOnce<Api["NewTable"]>("/tables", { ...opening, ...more });
  const settings = lastRules(opening.rules);
  if (Object.keys(settings).length === 0) return post();
  try {
    const table = await post({ settings });
    openedWithLastRules.add(table.code);
    return table;
  } catch (error) {
    if (!(error instanceof ApiError && error.code.endsWith("_setting"))) throw error;
    rememberRules(opening.rules, {});
    return post();
  }
}

export function takeFirstCommands(code: string) {
  const commands = firstCommands.get(code) ?? [];
  firstCommands.delete(code);
  return commands;
}

export async function joinTable(code: string, joining: Api["Joining"]) {
  const { token } = await postOnce<Api["Admitted"]>(`/tables/${code}/join`, joining);
  rememberTable({ code, token });
}

/** Rejects with `no_such_table` if there is none. */
export function invitationTo(code: string) {
  return api<Api["Invitation"]>(`/tables/${encodeURIComponent(code)}/invitation`);
}

/** Trying again after a lost answer gives the same seat, not "that name is taken". */
async function postOnce<Answer>(path: string, body: object) {
  const request = JSON.stringify([path, body]);
  const key = keys.get(request) ?? randomHex(24);
  keys.set(request, key);
  const answer = await api<Answer>(path, { body, headers: { "Idempotency-Key": key } });
  keys.delete(request);
  return answer;
}
