// Where finished games lie. IndexedDB, because a review outgrows localStorage, and because one
// transaction stores a whole import or none of it.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { GameSummary, StoredGame } from "./game";
import type { Lessons } from "./lessons";
import type { GameTries } from "./tries";

const NAME = "yatzy-history";
const VERSION = 2;
/** All are keyed by the game's id. Lists and best scores read only the small summaries. */
const STORES = ["summaries", "details", "lessons", "practice"] as const;
const OPEN_TIMEOUT_MS = 5000;

type StoreName = (typeof STORES)[number];
type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, string[], StoreName, Mode>;
type Request<Mode extends IDBTransactionMode> = [StoreName, (it: Store<Mode>) => Promise<unknown>];

/** A tab of an earlier release has the database open, and is too frozen to let go of it. */
export class HeldByOtherTab extends Error {}

let opening: Promise<IDBPDatabase> | undefined;

/** Gives up after a while, but a database that opens late is used from then on. */
function open() {
  opening ??= new Promise((resolve, reject) => {
    let failure = new Error("the history did not open");
    const timer = setTimeout(() => reject(failure), OPEN_TIMEOUT_MS);
    connect(() => {
      failure = new HeldByOtherTab();
    })
      .then((database) => {
        resolve(database);
        opening = Promise.resolve(database);
      }, reject)
      .finally(() => clearTimeout(timer));
  });
  return opening;
}

async function connect(blocked: () => void) {
  const blocking = () => opening?.then((database) => database.close());
  try {
    return await openDB(NAME, VERSION, {
      // It touches no game, so it is as quick with thousands, and all or nothing.
      upgrade(database, _from, _to, transaction) {
        transaction.done.catch(() => {});
        const missing = STORES.filter((name) => !database.objectStoreNames.contains(name));
        for (const name of missing) database.createObjectStore(name, { keyPath: "id" });
      },
      blocked,
      blocking,
    });
  } catch (error) {
    if ((error as DOMException).name === "VersionError") throw error;
    // A full disk stops the upgrade. The games must still open, to be exported and deleted.
    const earlier = await openDB(NAME, undefined, { blocking });
    if (earlier.objectStoreNames.contains("summaries")) return earlier;
    earlier.close();
    throw error;
  }
}

async function begin<Mode extends IDBTransactionMode>(mode: Mode) {
  const over = (database: IDBPDatabase) =>
    database.transaction([...database.objectStoreNames], mode);
  const database = await open();
  try {
    return over(database);
  } catch {
    // Browsers close the connection of a page that has slept.
    opening = undefined;
    return over(await open());
  }
}

/**
 * Makes every request and commits without waiting for an answer. Safari freezes a page that is left,
 * and a transaction that waited for that page would lock the history for all others. Until the
 * upgrade has succeeded, the stores that it adds read as empty and keep nothing.
 */
async function transact<Mode extends IDBTransactionMode>(mode: Mode, requests: Request<Mode>[]) {
  const transaction = await begin(mode);
  const present = [...transaction.objectStoreNames];
  const answers: unknown[] = [];
  try {
    for (const [name, request] of requests) {
      answers.push(present.includes(name) ? request(transaction.objectStore(name)) : undefined);
    }
    transaction.commit();
  } catch (error) {
    // A request that fails aborts the transaction by itself, but one that throws does not.
    transaction.abort();
    await Promise.allSettled([...answers, transaction.done]);
    throw error;
  }
  return (await Promise.all([Promise.all(answers), transaction.done]))[0];
}

async function readAll<Row>(name: StoreName) {
  const [rows = []] = await transact("readonly", [[name, (it) => it.getAll()]]);
  return rows as Row[];
}

function get(name: StoreName, id: string): Request<"readonly"> {
  return [name, (it) => it.get(id)];
}

function put(name: StoreName, row: object): Request<"readwrite"> {
  return [name, (it) => it.put(row)];
}

function remove(name: StoreName, id: string): Request<"readwrite"> {
  return [name, (it) => it.delete(id)];
}

export function readSummaries() {
  return readAll<GameSummary>("summaries");
}

/** Null for one that is not there. */
export async function readGames(ids: string[]) {
  const gets = ids.flatMap((id) => [get("summaries", id), get("details", id)]);
  const rows = await transact("readonly", gets);
  return ids.map((_, at) => {
    const [summary, details] = rows.slice(2 * at, 2 * at + 2);
    return summary && details ? ({ ...summary, ...details } as StoredGame) : null;
  });
}

/** A game's lessons go, as they came from the review that was there. */
export async function writeGames(games: StoredGame[], tries: GameTries[] = []) {
  const changes = games.flatMap(({ record, review, witness, ...summary }) => [
    put("summaries", summary),
    put("details", { id: summary.id, record, review, witness }),
    remove("lessons", summary.id),
  ]);
  await transact("readwrite", [...changes, ...tries.map((row) => put("practice", row))]);
}

export async function removeGames(ids: string[]) {
  const removals = STORES.flatMap((name) => ids.map((id) => remove(name, id)));
  await transact("readwrite", removals);
}

export async function readLessons(ids: string[]) {
  const gets = ids.map((id) => get("lessons", id));
  return (await transact("readonly", gets)) as (Lessons | undefined)[];
}

export async function writeLessons(lessons: Lessons[]) {
  const puts = lessons.map((row) => put("lessons", row));
  await transact("readwrite", puts);
}

export function readTries() {
  return readAll<GameTries>("practice");
}

/** Says whether they will outlast the page. */
export async function writeTries(tries: GameTries) {
  const [key] = await transact("readwrite", [put("practice", tries)]);
  return key !== undefined;
}
