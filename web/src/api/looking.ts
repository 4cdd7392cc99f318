/** Whether anyone is looking at this page. The server holds notifications back while someone is. */

import { signal } from "@preact/signals";

/** A screen that is left on must not keep its owner's phone silent for ever. */
const UNTOUCHED_MS = 10 * 60_000;

export const isLooking = signal(!document.hidden);
let untouched = 0;

function noteSignOfLife() {
  isLooking.value = !document.hidden;
  clearTimeout(untouched);
  untouched = setTimeout(() => (isLooking.value = false), UNTOUCHED_MS);
}

noteSignOfLife();
document.addEventListener("visibilitychange", noteSignOfLife);
for (const event of ["pointerdown", "pointermove", "keydown", "focus"]) {
  addEventListener(event, noteSignOfLife, { capture: true, passive: true });
}
