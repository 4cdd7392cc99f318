/** How far this device has followed each of its tables. */

import { stored } from "../../ui/storage";

/** `isUnread`: what came after `version` has been shown, and is not dismissed yet. */
export type Look = { code: string; version: number; isUnread?: boolean };

const MOST_TABLES = 60;

const looks = stored<Look[]>("last-looks", 1, []);

export function lastLookAt(code: string) {
  return looks.read().find((look) => look?.code === code && Number.isInteger(look.version));
}

export function noteLook(look: Look) {
  const others = looks.read().filter((each) => each?.code !== look.code);
  looks.write([look, ...others].slice(0, MOST_TABLES));
}
