/** A player's token: the first letters of the name, in the seat's colour. */

import { h } from "./dom.js";

/** @param {number} seat */
export function seatColour(seat) {
  return `var(--seat-${seat % 6})`;
}

/**
 * Hidden from screen readers, so the name must stand beside it.
 * @param {string} name
 * @param {number | null} seat null for someone without a seat
 */
export function avatar(name, seat) {
  const style = seat === null ? {} : { "--seat": seatColour(seat) };
  return h("span", { class: "avatar", style, "aria-hidden": true, "data-letters": initials(name) });
}

/**
 * "Kari Anne" is KA and "Åse" is Ås.
 * @param {string} name
 */
function initials(name) {
  const words = (name.match(/[\p{L}\p{N}]+/gu) ?? [[...name][0] ?? ""]).map((word) => [...word]);
  const [first, second] = words[0];
  return (first ?? "").toUpperCase() + (words.at(1)?.[0].toUpperCase() ?? second ?? "");
}
