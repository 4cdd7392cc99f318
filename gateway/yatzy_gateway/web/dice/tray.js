/** The dice in play: buttons that stay where they are while their faces tumble. */

import { fill, h, setAttributes } from "../core/dom.js";
import { dieFace } from "./dice.js";
import { t } from "./texts.js";

export const TUMBLE_MS = 420;

/**
 * @typedef {object} TrayDie
 * @property {number} face 0 before it is rolled
 * @property {boolean} [held] marked in gold, with a caption
 * @property {string} [caption] in place of «holdes»
 * @property {boolean} [suggested]
 * @property {boolean} [faded] out of play, or left over from the last turn
 * @property {boolean} [tappable]
 * @property {boolean} [tumbles] it has just been rolled
 */

/** @param {{ onTap?: (place: number) => void }} [handlers] */
export function createDiceTray({ onTap } = {}) {
  const element = h("div", { class: "dice-tray", role: "group", "aria-label": t("dice") });
  /** @type {ReturnType<typeof createDie>[]} */
  let dice = [];
  return {
    element,
    /** @param {TrayDie[]} states */
    draw(states) {
      if (dice.length !== states.length) {
        dice = states.map((_, place) => createDie(place, onTap));
        element.replaceChildren(...dice.map((die) => die.element));
      }
      for (const [place, state] of states.entries()) dice[place].draw(state);
    },
  };
}

/**
 * @param {number} place
 * @param {((place: number) => void) | undefined} onTap
 */
function createDie(place, onTap) {
  /** @type {TrayDie} */
  let shown = { face: -1 };
  const body = h("span", { class: "die-body" });
  const caption = h("span", { class: "die-caption", "aria-hidden": true });
  const element = h("button", { onclick: () => shown.tappable && onTap?.(place) }, body, caption);

  function tumble() {
    const spin = (Math.random() < 0.5 ? -1 : 1) * (200 + 140 * Math.random());
    body.animate(
      [
        { transform: `translateY(-18%) rotate(${spin}deg) scale(0.7)` },
        { transform: `translateY(4%) rotate(${-spin / 25}deg) scale(1.04)`, offset: 0.75 },
        { transform: "none" },
      ],
      { duration: TUMBLE_MS * (0.75 + 0.25 * Math.random()), easing: "ease-out" },
    );
    fill(body, dieFace(1 + Math.floor(6 * Math.random())));
    setTimeout(() => fill(body, dieFace(shown.face)), TUMBLE_MS / 4);
  }

  /** @param {TrayDie} state */
  function draw(state) {
    const { face, held = false, suggested, faded, tappable, tumbles } = state;
    if (tumbles && !matchMedia("(prefers-reduced-motion: reduce)").matches) tumble();
    else if (face !== shown.face) fill(body, dieFace(face));
    shown = state;
    const name = t(face ? "die" : "unrolled", { place: place + 1, face });
    const mark = held ? t("held") : suggested ? t("suggested.short") : "";
    caption.textContent = state.caption ?? mark;
    setAttributes(element, {
      class: ["die", held && "held", suggested && "suggested", (faded || !face) && "faded"],
      "data-face": face,
      "data-key": `die ${place} ${face}`,
      "aria-label": [name, state.caption, suggested && t("suggested")].filter(Boolean).join(", "),
      "aria-pressed": held,
      // Not `disabled`, which would drop the keyboard's focus between turns.
      "aria-disabled": !tappable,
    });
  }
  return { element, draw };
}
