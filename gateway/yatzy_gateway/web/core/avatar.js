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
 * @param {{ name: string }[]} players all who have a seat
 */
export function avatar(name, seat, players) {
  const style = seat === null ? {} : { "--seat": seatColour(seat) };
  const letters = seat === null ? initials(name) : ownLetters(name, seat, players);
  return h("span", { class: "avatar", style, "aria-hidden": true, "data-letters": letters });
}

/**
 * Kari and Karl are K1 and K2: a narrow sheet heads their columns with nothing else.
 * @param {string} name
 * @param {number} seat
 * @param {{ name: string }[]} players
 */
function ownLetters(name, seat, players) {
  const letters = initials(name);
  const isShared = players.some((other, at) => at !== seat && initials(other.name) === letters);
  return isShared ? `${[...letters][0]}${seat + 1}` : letters;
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
