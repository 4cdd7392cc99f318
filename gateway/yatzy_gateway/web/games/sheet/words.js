/** The sheet games in words. */

import { t } from "./texts.js";

export { t };

/**
 * @param {string} box
 * @param {string} [rules] the sheets that call five alike by another name say so
 */
export function boxName(box, rules = "") {
  const own = `box.${box}.${rules.split("-")[0]}`;
  return t(t.has(own) ? own : `box.${box}`);
}

/** @type {import("../../core/catalogue.js").Words["logLine"]} */
export function logLine(entry, view) {
  const values = {
    ...entry,
    dice: spaced(entry.dice),
    held: spaced(entry.held),
    box: entry.box && boxName(entry.box, view.rules),
  };
  if (entry.kind === "rolled") return t(entry.held ? "log.rerolled" : "log.rolled", values);
  if (entry.kind === "bonus") return t("log.bonus", values);
  if (entry.kind !== "scored") return null;
  return t(entry.extra ? "log.extra" : entry.points ? "log.scored" : "log.struck", values);
}

/** Faces that a screen reader reads one by one, and that no line break parts. */
function spaced(dice = "") {
  return [...dice].join("\u00a0");
}
