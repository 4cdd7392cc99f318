/** A form that calls the server, and says beside its fields what went wrong. */

import { h } from "./dom.js";
import { errorText } from "./errors.js";

/**
 * @param {import("./dom.js").Child} fields
 * @param {import("./dom.js").Child} buttons
 * @param {() => Promise<unknown>} submit
 */
export function form(fields, buttons, submit) {
  const problem = h("p", { class: "notice error", role: "alert", hidden: true });
  const element = h("form", { class: "stack", novalidate: true }, fields, buttons, problem);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    problem.hidden = true;
    try {
      await submit();
    } catch (error) {
      problem.textContent = errorText(error);
      problem.hidden = false;
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}
