/** Lets a module bring its own style sheet. */

const ATTEMPTS = 4;
const PAUSE_MS = 300;

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Call it at the top of a module: `useStyles(import.meta.url, "board.css")`. It is not awaited
 * there, because Safari breaks when two imports share a module with a top-level await.
 * @param {string} moduleUrl
 * @param {string} file
 */
export function useStyles(moduleUrl, file) {
  const href = new URL(file, moduleUrl).href;
  if (loading.has(href)) return;
  loading.set(href, load(href));
}

/**
 * A sheet that a bad network loses is asked for again, in its place among the others.
 * @param {string} href
 */
async function load(href) {
  let link = document.head.appendChild(document.createElement("link"));
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const next = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const outcome = new Promise((resolve) => {
      next.onload = next.onerror = resolve;
    });
    link.replaceWith(next);
    link = next;
    if ((await outcome).type === "load") return;
    await new Promise((resolve) => setTimeout(resolve, attempt * PAUSE_MS));
  }
}

/** Await it between importing a module and showing what it draws. */
export async function stylesReady() {
  await Promise.all(loading.values());
}
