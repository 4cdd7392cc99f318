/** Holds and entries, in words and in small dice. */

import { h } from "../../../core/dom.js";
import { useStyles } from "../../../core/styles.js";
import { diceRow } from "../../../dice/dice.js";
import { boxName } from "../words.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "coach.css");

/**
 * @param {string} move
 * @returns {{ hold?: string, box?: string }} `hold` is such as "335", or "none"
 */
export function readMove(move) {
  const [verb, object] = move.split(" ");
  return verb === "hold" ? { hold: object } : { box: object };
}

/**
 * @param {string} move
 * @param {string} rules
 */
export function moveLabel(move, rules) {
  const { hold } = readMove(move);
  const label = hold && hold !== "none" ? [t("hold"), " ", diceRow(hold)] : moveText(move, rules);
  return h("span", { class: "move", "data-move": move }, label);
}

/**
 * @param {string} move
 * @param {string} rules
 */
export function moveText(move, rules) {
  const { hold, box = "" } = readMove(move);
  if (!hold) return t("enter", { box: boxName(box, rules) });
  return hold === "none" ? t("hold_none") : `${t("hold")} ${[...hold].join("-")}`;
}
