import { h } from "../core/dom.js";
import { shell } from "../core/shell.js";

export function render() {
  return shell("", h("h1", null, "Yatzy"));
}
