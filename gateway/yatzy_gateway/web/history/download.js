/** Hands the reader a file. */

import { h } from "../core/dom.js";

/**
 * @param {string} name
 * @param {string[]} parts of a JSON text
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/json" }));
  h("a", { href, download: name }).click();
  // Safari reads the file only once the reader has confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./format.js").GameRecord} record */
export function downloadRecord(record) {
  download(`${record.rules}-${record.table}-${record.game_number}.json`, [JSON.stringify(record)]);
}
