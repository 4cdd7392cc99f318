/** How far each practised mistake has come. Where it cannot be stored, it lasts as the page does. */

import { readTries, writeTries } from "./database";

/** Times are milliseconds since 1970. */
export type Try = {
  /** The review's number for the choice. */
  index: number;
  /** How many times in a row it has been played right. */
  step: number;
  first_at: number;
  last_at: number;
};
export type GameTries = { id: string; tries: Try[] };

const unsaved = new Map<string, Try[]>();

/** By the game's id. */
export async function allTries() {
  const saved = await readTries().catch(() => []);
  return new Map([...saved.map(({ id, tries }) => [id, tries] as const), ...unsaved]);
}

export async function keepTries(id: string, tries: Try[]) {
  if (await writeTries({ id, tries }).catch(() => false)) unsaved.delete(id);
  else unsaved.set(id, tries);
}

export function forgetUnsavedTries(id: string) {
  unsaved.delete(id);
}

/** Of two tries of one mistake, the later stands. */
export function merged(held: Try[], more: Try[]) {
  const inOrder = [...more, ...held].sort((one, other) => one.last_at - other.last_at);
  return [...new Map(inOrder.map((each) => [each.index, each])).values()];
}

/** Those of a file's that are well formed. One from a clock that ran ahead counts as made now. */
export function claimedTries(claimed: unknown): Try[] {
  const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
  const now = Date.now();
  return (Array.isArray(claimed) ? claimed : []).flatMap((each) => {
    const { index, step, first_at, last_at } = each ?? {};
    if (![index, step, first_at, last_at].every(isCount)) return [];
    return { index, step, first_at: Math.min(first_at, now), last_at: Math.min(last_at, now) };
  });
}
