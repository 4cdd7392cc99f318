/** A table for those of its pages that are not the table itself. */

import { ApiError, api, type CallOptions } from "../api/http";
import type { Api, View } from "../api/types";
import { navigate, type Visit } from "../site/router";
import { readCode } from "./entering";
import { tokenFor } from "./memory";

/** The table has gone, or no longer knows the token. */
export const TURNED_AWAY = [401, 403, 404];

/** A route of the table, such as "/games", with this device's token. */
export function askTable<Answer>(code: string, path: string, options?: CallOptions) {
  return api<Answer>(`/tables/${code}${path}`, { token: tokenFor(code), ...options });
}

/** Anyone but a member is led to the table's way in, which also says what is wrong, and gets null. */
export async function viewOrWayIn({ params, signal }: Visit): Promise<View | null> {
  const code = readCode(params.code) || "-";
  const view = tokenFor(code)
    ? await askTable<Api["View"]>(code, "").catch(unlessTurnedAway)
    : null;
  signal.throwIfAborted();
  if (view?.you) return { ...view, you: view.you };
  navigate(`/t/${code}`, { replace: true });
  return null;
}

export function unlessTurnedAway(error: unknown) {
  if (error instanceof ApiError && TURNED_AWAY.includes(error.status)) return null;
  throw error;
}

export function homeAddress(code: string) {
  return `/t/${code}/games`;
}

export function gameAddress(code: string, gameNumber: number) {
  return `${homeAddress(code)}/${gameNumber}`;
}
