/** What the advice panel shows in 66: the strong computer's choice, as the estimate that it is. */

import { figureTable } from "../../../advice/article.js";
import { signed } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { moveLabel } from "../cards.js";
import { moveText } from "../words.js";
import { t } from "./texts.js";

/** @import { Advised } from "../../../advice/interface.js" */

/** @param {Advised} advised */
export function drawAdvice({ advice: { best, moves } }) {
  const aside = h(
    "span",
    { class: "advice-aside" },
    h("small", null, t("estimate")),
    moves && [" ", signed(moves[best])],
  );
  const rows = Object.entries(moves ?? {}).map(([move, value]) => [moveLabel(move), signed(value)]);
  return [
    h("p", { class: "advice-best" }, moveLabel(best), " ", aside),
    rows.length > 1 && figureTable([t("move"), t("expected")], rows),
  ];
}

/** @param {Advised} advised */
export function suggestion({ advice }) {
  return /** @type {string} */ (advice.best);
}

/** @param {Advised} advised */
export function spokenAdvice({ advice }) {
  return t("spoken", { move: moveText(advice.best) });
}
