/** While the server has yet to answer, nothing can be changed that the answer depends on. */

import { setAttributes } from "../core/dom.js";

/**
 * Makes `main` busy, and marks the control that is waiting once the wait is long enough to see.
 * @param {import("./table.js").LiveTable} table
 * @param {HTMLElement} main
 */
export function freezeWhileWaiting(table, main) {
  /** @type {Element | null} */
  let pressed = null;
  /** @param {Event} event */
  function notePress({ type, target }) {
    if (table.isFrozen) return;
    pressed = type === "click" && target instanceof Element ? target.closest("button") : null;
  }
  for (const event of ["click", "keydown"]) {
    main.addEventListener(event, notePress, { capture: true });
  }
  table.on("lag", () => {
    setAttributes(main, { "aria-busy": table.isFrozen || null, "data-late": table.late !== null });
    pressed?.toggleAttribute("data-waiting", table.late !== null);
    if (!table.isFrozen) pressed = null;
  });
}
