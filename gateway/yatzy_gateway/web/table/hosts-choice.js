import { select } from "../core/controls.js";
import { h } from "../core/dom.js";

/**
 * A choice for the host, and plain text for the others.
 * @template Value
 * @param {import("./table.js").LiveTable} table
 * @param {string} key
 * @param {Value[]} values
 * @param {(value: Value) => string} text
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function hostsChoice(table, key, values, text, chosen, onChoose) {
  if (!table.view.you.host) return h("output", { "aria-live": "off" }, text(chosen));
  const options = values.map((value) => /** @type {[Value, string]} */ ([value, text(value)]));
  return select(options, chosen, onChoose, { "data-key": key });
}
