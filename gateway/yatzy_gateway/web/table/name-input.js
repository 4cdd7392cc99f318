import { ApiError } from "../core/api.js";
import { h } from "../core/dom.js";
import { LONGEST_NAME } from "./entering.js";

/** @param {import("../core/dom.js").Attributes} [attributes] */
export function nameInput(attributes) {
  return h("input", {
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    ...attributes,
  });
}

/**
 * Throws `empty_name`, and puts the cursor where the name is missing.
 * @param {HTMLInputElement} input
 */
export function requireName(input) {
  const name = input.value.trim();
  if (name) return name;
  input.focus();
  throw new ApiError({ code: "empty_name" });
}
