/** Modal dialogs: a sheet from the bottom on a phone, a card in the middle on a desktop. */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

let opened = 0;

/**
 * Close it with `.close()`, and hear of that through its `close` event.
 * @param {string} title
 * @param {import("./dom.js").Child} content
 * @param {{ wide?: boolean }} [options]
 */
export function openDialog(title, content, { wide = false } = {}) {
  const id = `dialog-title-${++opened}`;
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: ["dialog", wide && "wide"], "aria-labelledby": id },
    h(
      "div",
      { class: "dialog-top" },
      h("h2", { id }, title),
      h(
        "button",
        { class: "icon-button", "aria-label": t("close"), onclick: close },
        icon("close"),
      ),
    ),
    h("div", { class: "dialog-body stack", tabindex: 0 }, content),
  );
  // People tap beside a form to put the keyboard away, which must not cost them what they typed.
  let isTypedIn = false;
  dialog.querySelector("form")?.addEventListener("input", () => {
    isTypedIn = true;
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && !isTypedIn && close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {import("./dom.js").Child} [body]
 * @property {string} yes
 * @property {string} [no]
 * @property {boolean} [danger]
 */

/**
 * @param {Question} question
 * @param {AbortSignal} [signal] withdraws the question, as a no
 * @returns {Promise<boolean>}
 */
export function ask({ title, body, yes, no = t("cancel"), danger = false }, signal) {
  const dialog = openDialog(title, [
    typeof body === "string" ? h("p", null, body) : body,
    h(
      "div",
      { class: "dialog-actions" },
      h("button", { class: "button", autofocus: true, onclick: () => dialog.close() }, no),
      h(
        "button",
        { class: ["button", danger ? "danger" : "primary"], onclick: () => dialog.close("yes") },
        yes,
      ),
    ),
  ]);
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * A message that stays until it has been read.
 * @param {string} title
 * @param {string} text
 */
export function tell(title, text) {
  const close = h("button", { class: "button primary", onclick: () => dialog.close() }, "OK");
  const dialog = openDialog(title, [h("p", null, text), close]);
  return dialog;
}
