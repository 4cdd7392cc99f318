/** Form controls with their labels. */

import { h } from "./dom.js";

let made = 0;

/**
 * A control under its label, with a line of explanation. With `inline` it stands beside them.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {{ hint?: string | undefined, inline?: boolean }} [options]
 */
export function field(label, control, { hint, inline = false } = {}) {
  const id = `field-${++made}`;
  control.id = id;
  if (hint) control.setAttribute("aria-describedby", `${id}-hint`);
  return h(
    "div",
    { class: ["field", inline && "inline"] },
    h("label", { for: id }, label),
    control,
    hint ? h("p", { class: "hint", id: `${id}-hint` }, hint) : null,
  );
}

/**
 * @template Value
 * @param {[Value, string][]} options each value with its label
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function select(options, chosen, onChoose, attributes) {
  const element = h(
    "select",
    attributes,
    options.map(([value, label]) =>
      h("option", { value: String(value), selected: value === chosen }, label),
    ),
  );
  element.addEventListener("change", () => {
    const option = options[element.selectedIndex];
    if (option) onChoose(option[0]);
  });
  return element;
}

/**
 * @param {boolean} on
 * @param {(on: boolean) => void} onSwitch
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function toggle(on, onSwitch, attributes) {
  const element = h("input", { type: "checkbox", role: "switch", checked: on, ...attributes });
  element.addEventListener("change", () => onSwitch(element.checked));
  return element;
}
