/** Keeps an open table from running old scripts against a new server. */

import { stored } from "../core/storage.js";

const OWN_BUILD = new URL(import.meta.url).pathname.split("/")[2];
const reloadedFor = stored("reloaded-for", 1, /** @type {string[]} */ ([]));

/** @param {import("./table.js").LiveTable} table */
export function reloadAfterUpgrade(table) {
  const step = (/** @type {string} */ build) => `${OWN_BUILD} ${build}`;
  /** @type {string[]} */
  const tried = reloadedFor.read();
  table.on("build", (build) => {
    // In a rolling upgrade, two releases answer in turn: one reload for each step is enough.
    if (!build || build === OWN_BUILD || tried.includes(step(build))) return;
    if (reloadedFor.write([...tried.slice(-3), step(build)])) location.reload();
  });
}
