/** Keeps an open page from running old scripts against a new server, or from lacking some. */

import { ApiError, untilServerIsUp } from "./api.js";

const OWN_BUILD = new URL(import.meta.url).pathname.split("/")[2];
/** In a rolling upgrade two releases answer in turn, and the page must not spin between them. */
const BETWEEN_RELOADS_MS = 60_000;

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const mayReloadAt = arrival?.type === "reload" ? Date.now() + BETWEEN_RELOADS_MS : 0;

export function reloadUnlessJustDone() {
  if (Date.now() >= mayReloadAt) location.reload();
}

/** For a script that was lost on the way. Browsers remember a failed import until a reload. */
export async function reloadOnceReachable() {
  await untilServerIsUp();
  reloadUnlessJustDone();
}

/**
 * For a page or a tap that cannot do without the script.
 * @param {unknown} error
 * @returns {never}
 */
export function scriptWasLost(error) {
  console.error(error);
  reloadOnceReachable();
  throw new ApiError({ code: "offline" });
}

/** @param {string | undefined} build the release that the server runs */
export function followBuild(build) {
  // Set by a script that came from a gateway of another release than the page's.
  const isMixed = "yatzyMixedReleases" in globalThis;
  if (isMixed || (build && build !== OWN_BUILD)) reloadUnlessJustDone();
}

/** For a page that has no socket to hear it from. */
export async function askForBuild() {
  try {
    const document = await (await fetch("/")).text();
    followBuild(document.match(/\/static\/(\w+)\//)?.[1]);
  } catch {
    // The next change of page asks again.
  }
}
