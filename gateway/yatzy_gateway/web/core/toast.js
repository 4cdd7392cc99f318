/** Passing messages: seen and heard, or heard only. */

import { h } from "./dom.js";

const MOST_TOASTS = 2;
const toasts = h("div", { class: "toasts", role: "log", "aria-live": "polite" });
const spoken = h("div", { class: "visually-hidden spoken", "aria-live": "polite" });
document.body.append(toasts, spoken);

/**
 * It takes no taps, so it is never in the way of one.
 * @param {string} text
 * @param {"info" | "error"} [kind]
 */
export function toast(text, kind = "info") {
  const message = h("p", { class: ["toast", kind], role: kind === "error" ? "alert" : null }, text);
  // A modal dialog lies above everything outside it, and silences it too.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const parent = dialog ?? document.body;
  if (toasts.parentNode !== parent) parent.append(toasts);
  dialog?.addEventListener("close", () => document.body.append(toasts), { once: true });
  toasts.append(message);
  if (toasts.childElementCount > MOST_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => message.remove(), 2500 + 45 * text.length);
}

/** What was refused is no longer news once something else has gone through. */
export function clearErrorToasts() {
  for (const message of toasts.querySelectorAll(".error")) message.remove();
}

/**
 * For screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", null, text);
  spoken.append(line);
  setTimeout(() => line.remove(), 10_000);
}
