/** The game that stands: its trumps and the stake. */

import { h } from "../../core/dom.js";
import { t } from "./board-texts.js";
import { moveLabel, suitSign } from "./cards.js";
import { t as words } from "./words.js";

/** @import { Contract, Deal } from "./interface.js" */

/** @param {Contract} contract */
export function contractLabel({ game, trump, blind }) {
  return moveLabel(trump ? `${blind ? "blind" : "kolor"} ${trump}` : game);
}

/**
 * A narrow bar has room for the suit's sign, but not for its name.
 * @param {Contract} contract
 */
function shortLabel({ game, trump, blind }) {
  if (!trump) return moveLabel(game);
  const suit = h("span", { class: "trump-name" }, `: ${words(`suit.${trump}`)}`);
  const name = h("span", null, blind ? t("blind") : words("game.kolor"), suit);
  return h("span", { class: "move-label" }, suitSign(trump), name);
}

/** @param {Deal} deal */
export function contractSummary({ contract }) {
  if (!contract) return h("p", { class: "contract-game" }, t("no_call"));
  return h(
    "p",
    { class: "contract-game" },
    h("strong", null, shortLabel(contract)),
    h("small", { class: contract.multiplier > 1 ? "doubled" : null }, t("stake", contract)),
  );
}
