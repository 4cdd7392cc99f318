/** The button that rolls, and counts the rolls: the turn's own as dots, saved ones as chips. */

import { h, refill, setAttributes } from "../../core/dom.js";
import { t } from "./board-texts.js";

/** @param {number} count */
export function savedRolls(count) {
  const words = t("saved", { count });
  return h("span", { class: "saved-rolls", role: "img", "aria-label": words, title: words }, count);
}

/** @param {() => void} onRoll */
export function createRollButton(onRoll) {
  let allowed = false;
  const press = () => allowed && onRoll();
  const element = h("button", { "data-key": "roll", onclick: press });

  return {
    element,
    press,

    /**
     * @param {any} game the game's view
     * @param {boolean} myTurn
     * @param {boolean} mayRoll
     */
    draw(game, myTurn, mayRoll) {
      allowed = mayRoll;
      setAttributes(element, { "aria-disabled": !allowed });
      element.className = `button roll ${mayRoll ? "gold" : "idle"}`;
      const { rolls_made: made, rolls_left: left } = game;
      const saved = game.sheets[game.turn]?.saved_rolls ?? 0;
      const waiting = myTurn ? "roll.pick" : made ? "roll.other" : "roll.waiting";
      const label = mayRoll ? "roll" : waiting;
      const counted = mayRoll || label === "roll.other";
      const count = { roll: made + Number(mayRoll), rolls: made + left };
      refill(element, [label, made, left, saved], () => [
        h("span", { class: "roll-label" }, t(label)),
        counted && [" ", h("span", { class: "roll-count" }, t("roll.count", count))],
        counted &&
          h(
            "span",
            { class: "rolls-left" },
            Array.from({ length: left - saved }, () => h("span", { class: "roll-dot" })),
            saved > 0 && savedRolls(saved),
          ),
      ]);
    },
  };
}
