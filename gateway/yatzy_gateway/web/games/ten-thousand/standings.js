/** Everyone's banked points, as a race to the target. */

import { h } from "../../core/dom.js";
import { formatNumber } from "../../core/i18n.js";
import { useStyles } from "../../core/styles.js";
import { t } from "./board-texts.js";

useStyles(import.meta.url, "standings.css");

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} total
 * @property {number | null} [last] what the latest turn banked: 0 for a bust
 * @property {number} [atStake] the points of a turn under way
 */

/**
 * @param {Standing[]} rows
 * @param {number} target
 * @param {number | null} active
 */
export function standings(rows, target, active) {
  const share = (/** @type {number} */ points) => `${100 * Math.min(points / target, 1)}%`;
  return h(
    "ol",
    { class: "standings", "aria-label": t("scores") },
    rows.map(({ name, total, last = null, atStake = 0 }, seat) =>
      h(
        "li",
        {
          "aria-current": seat === active ? "true" : null,
          style: {
            "--seat": `var(--seat-${seat})`,
            "--banked": share(total),
            "--reach": share(total + atStake),
          },
        },
        h("bdi", { class: "standing-name" }, name),
        " ",
        h(
          "span",
          { class: "standing-last" },
          last === 0 ? t("bust") : last && `+${formatNumber(last)}`,
        ),
        " ",
        h("strong", { class: "standing-total" }, formatNumber(total)),
      ),
    ),
  );
}
