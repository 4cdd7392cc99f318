/** Lets a module bring its own style sheet. */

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
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const settled = new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
  loading.set(href, settled);
  document.head.append(link);
}

/** Await it between importing a module and showing what it draws. */
export async function stylesReady() {
  await Promise.all(loading.values());
}
