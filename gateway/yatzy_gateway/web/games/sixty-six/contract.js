/** The game that stands: its trumps, who declares it, and the stake. */

import { h } from "../../core/dom.js";
import { t } from "./board-texts.js";
import { moveLabel } from "./cards.js";

/** @import { Contract, Deal } from "./interface.js" */

/** @param {Contract} contract */
export function contractLabel({ game, trump, blind }) {
  return moveLabel(trump ? `${blind ? "blind" : "kolor"} ${trump}` : game);
}

/**
 * @param {Deal} deal
 * @param {string[]} names
 */
export function contractSummary({ contract }, names) {
  if (!contract) return h("p", { class: "contract-game" }, t("no_call"));
  const declarer = t("declared_by", { name: names[contract.declarer] });
  return [
    h(
      "p",
      { class: "contract-game" },
      h("strong", null, contractLabel(contract)),
      h("small", null, declarer),
    ),
    h(
      "p",
      { class: ["contract-stake", contract.multiplier > 1 && "doubled"] },
      h("small", null, t("stake")),
      h("strong", null, contract.stake),
    ),
  ];
}
