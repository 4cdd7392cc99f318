/** Dice to look at. Their size is the CSS property `--die-size`. */

import { h, svg } from "../core/dom.js";
import { useStyles } from "../core/styles.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "dice.css");

/** For each face, its pips' places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * One die, hidden from screen readers.
 * @param {number} face 0 for a blank one
 */
export function dieFace(face) {
  return svg(
    "svg",
    { class: "die-face", viewBox: "0 0 100 100", "aria-hidden": true },
    PIPS[face].map((place) =>
      svg("circle", {
        cx: 27 + 23 * (place % 3),
        cy: 26 + 23 * Math.floor(place / 3),
        r: face === 1 ? 12 : 9,
      }),
    ),
  );
}

/**
 * A row of small dice that can stand in a line of text.
 * @param {number[] | string} dice faces, or their notation such as "33355"
 * @param {{ held?: boolean[] }} [marks]
 */
export function diceRow(dice, { held = [] } = {}) {
  const faces = [...dice].map(Number);
  const words = faces.map((face, place) => (held[place] ? `${face} ${t("held")}` : face));
  return h(
    "span",
    { class: "dice-row", role: "img", "aria-label": words.join(", ") },
    faces.map((face, place) => h("span", { class: held[place] ? "held" : null }, dieFace(face))),
  );
}

/**
 * Which dice a hold such as "335" means. Of like dice, those in `preferred` are taken first.
 * @param {number[]} faces
 * @param {string} kept
 * @param {boolean[]} [preferred]
 */
export function placesOf(faces, kept, preferred = []) {
  const chosen = faces.map(() => false);
  for (const face of [...kept].map(Number)) {
    const free = [...faces.keys()].filter((place) => faces[place] === face && !chosen[place]);
    const place = free.find((each) => preferred[each]) ?? free.at(0);
    if (place !== undefined) chosen[place] = true;
  }
  return chosen;
}
