/** The pages' way to the service worker. Over plain HTTP there is none. */

const ADDRESS = "/service-worker.js";

/** Null where the browser has none, or refuses it. */
export async function registerServiceWorker() {
  try {
    return await navigator.serviceWorker.register(ADDRESS);
  } catch {
    return null;
  }
}

/** Whether the site runs from a home screen, or in a window of its own. */
export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}
