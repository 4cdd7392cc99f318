/** Parts of the table page that keep themselves up to date, on the page or in a dialog. */

import { openDialog } from "../core/dialog.js";
import { h, refill } from "../core/dom.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */
/**
 * @typedef {object} Panel
 * @property {(table: LiveTable) => unknown} shows all the data that `draw` reads
 * @property {(table: LiveTable) => import("../core/dom.js").Child} draw
 */

/**
 * @param {LiveTable} table
 * @param {Panel} panel
 * @param {AbortSignal} signal ends the updates
 * @param {HTMLElement} [element]
 */
export function live(table, { shows, draw }, signal, element = h("div", { class: "stack" })) {
  // A refused change leaves a control showing what was asked for, and must be drawn over.
  let refusals = 0;
  const update = () => {
    if (!isBeingTypedIn(element)) refill(element, [refusals, shows(table)], () => draw(table));
  };
  for (const event of /** @type {const} */ ([
    "view",
    "presence",
    "connection",
    "lag",
    "caution",
    "played-for",
    "best",
    "outcome",
  ])) {
    table.on(event, update, signal);
  }
  const redraw = () => {
    refusals++;
    refill(element, refusals, () => draw(table));
  };
  table.on("refused", redraw, signal);
  element.addEventListener("change", ({ target }) => {
    // What has been sent is no longer being typed.
    const isSent = target instanceof HTMLInputElement && target.validity.valid;
    if (isSent) target.defaultValue = target.value;
  });
  update();
  return element;
}

/**
 * @param {LiveTable} table
 * @param {string} title
 * @param {Panel} panel
 */
export function openPanel(table, title, panel) {
  const open = new AbortController();
  const dialog = openDialog(title, live(table, panel, open.signal));
  dialog.addEventListener("close", () => open.abort());
  return dialog;
}

/** @param {HTMLElement} element */
function isBeingTypedIn(element) {
  const input = document.activeElement;
  const isText = input instanceof HTMLInputElement && input.type === "text";
  return isText && element.contains(input) && input.value !== input.defaultValue;
}
