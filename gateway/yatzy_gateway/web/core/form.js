/** A form that calls the server, and says beside its fields what went wrong. */

import { h } from "./dom.js";
import { errorText } from "./errors.js";

/**
 * @param {import("./dom.js").Child} fields
 * @param {import("./dom.js").Child} buttons
 * @param {(button: HTMLElement | null) => Promise<unknown>} submit is told which button was used
 * @param {...import("./i18n.js").Texts} ownTexts where to look first for an error's words
 */
export function form(fields, buttons, submit, ...ownTexts) {
  const problem = h("p", { class: "notice error", role: "alert", hidden: true });
  const element = h("form", { class: "stack", novalidate: true }, fields, buttons, problem);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    problem.hidden = true;
    try {
      await submit(event.submitter);
    } catch (error) {
      problem.textContent = errorText(error, ...ownTexts);
      problem.hidden = false;
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}
