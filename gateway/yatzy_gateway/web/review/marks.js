/** A mark as a badge. Its symbol and its name say what its colour says. */

import { h } from "../core/dom.js";
import { useStyles } from "../core/styles.js";
import { t } from "./mark-texts.js";

useStyles(import.meta.url, "marks.css");

/** @type {Record<string, string>} */
export const MARK_SYMBOLS = { inaccuracy: "?!", blunder: "?", turning_point: "??" };

/** @param {string} mark */
export function markName(mark) {
  return t(mark);
}

/** @param {string} mark */
export function markBadge(mark) {
  const symbol = h("span", { class: "mark-symbol", "aria-hidden": true }, MARK_SYMBOLS[mark]);
  return h(
    "span",
    { class: "mark", style: { "--mark": `var(--${mark})` } },
    symbol,
    markName(mark),
  );
}

/**
 * @param {Record<string, number>} marks the least loss that earns each
 * @param {(loss: number) => string} format
 */
export function markLegend(marks, format) {
  return h(
    "ul",
    { class: "mark-legend" },
    Object.entries(marks).map(([mark, least]) =>
      h("li", null, markBadge(mark), " ", t("from", { loss: format(least) })),
    ),
  );
}
