/** The guard's two questions in 10 000. */

import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { t } from "./texts.js";

/**
 * @param {any} question
 * @returns {import("../../../core/dialog.js").Question}
 */
export function guardQuestion({ kind, turn_points, bust_chance, most_points }) {
  const chance = percent(kind === "roll" ? bust_chance : 1 - bust_chance);
  const sentences = [
    t(`guard.${kind}`, { points: formatNumber(turn_points), chance }),
    most_points > turn_points && t("guard.most", { points: formatNumber(most_points) }),
    t("guard.costly"),
  ];
  return {
    title: t("guard.title"),
    body: h("p", null, sentences.filter(Boolean).join(" ")),
    yes: t(`guard.${kind}_anyway`),
    no: t("guard.no"),
  };
}
