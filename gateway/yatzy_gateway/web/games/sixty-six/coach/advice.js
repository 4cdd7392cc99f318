/** What the advice panel shows in 66: the strong computer's choice, as the estimate that it is. */

import { signed } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { useStyles } from "../../../core/styles.js";
import { briefLabel, moveLabel } from "../cards.js";
import { moveText } from "../words.js";
import { t } from "./texts.js";

/** @import { Advised } from "../../../advice/interface.js" */

useStyles(import.meta.url, "advice.css");

/** @param {Advised} advised */
export function drawAdvice({ advice: { best, moves } }) {
  const aside = h(
    "span",
    { class: "advice-aside" },
    h("small", null, t("estimate")),
    moves && [" ", signed(moves[best])],
  );
  const others = Object.entries(moves ?? {})
    .filter(([move]) => move !== best)
    .map(([move, value]) => h("li", null, briefLabel(move), " ", h("strong", null, signed(value))));
  return [
    h("p", { class: "advice-best" }, moveLabel(best), " ", aside),
    others.length > 0
      ? h("ul", { class: "other-estimates", "aria-label": t("others") }, others)
      : h("p", { class: "advice-line hint" }, t("basis")),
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
