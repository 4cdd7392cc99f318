// Where finished games lie. IndexedDB, because a review outgrows localStorage, and because one
// transaction stores a whole import or none of it.

const NAME = "yatzy-history";
const VERSION = 1;
// Lists and best scores read only the small summaries.
const SUMMARIES = "summaries";
const DETAILS = "details";
// An open request may never be answered, as when an older tab holds the database.
const OPEN_TIMEOUT_MS = 5000;

/** @import { GameSummary, StoredGame } from "./format.js" */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    setTimeout(() => reject(new Error("the history did not open")), OPEN_TIMEOUT_MS);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(SUMMARIES, { keyPath: "id" });
      request.result.createObjectStore(DETAILS, { keyPath: "id" });
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return opening;
}

/**
 * Resolves with what `work` returned, once the transaction has been committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(summaries: IDBObjectStore, details: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const transaction = await begin(mode);
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = work(transaction.objectStore(SUMMARIES), transaction.objectStore(DETAILS));
      transaction.oncomplete = () => resolve(result);
    } catch (error) {
      transaction.abort();
      reject(error);
    }
  });
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const database = await open();
  try {
    return database.transaction([SUMMARIES, DETAILS], mode);
  } catch {
    // Browsers close the connection of a page that has slept.
    opening = undefined;
    return (await open()).transaction([SUMMARIES, DETAILS], mode);
  }
}

/** @returns {Promise<GameSummary[]>} */
export async function readSummaries() {
  return (await transact("readonly", (summaries) => summaries.getAll())).result;
}

/**
 * @param {string} id
 * @returns {Promise<StoredGame | null>}
 */
export async function readGame(id) {
  const [summary, details] = await transact("readonly", (...stores) =>
    stores.map((store) => store.get(id)),
  );
  return summary.result ? { ...summary.result, ...details.result } : null;
}

/** @param {StoredGame[]} games */
export function writeGames(games) {
  return transact("readwrite", (summaries, details) => {
    for (const { record, review, witness, ...summary } of games) {
      summaries.put(summary);
      details.put({ id: summary.id, record, review, witness });
    }
  });
}

/** @param {string[]} ids */
export function removeGames(ids) {
  return transact("readwrite", (...stores) => {
    for (const store of stores) for (const id of ids) store.delete(id);
  });
}
