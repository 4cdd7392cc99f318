/** A roll to choose from: the turn's points, the dice, and the buttons that roll and bank. */

import { percent } from "../../advice/figures.js";
import { h, refill, setAttributes } from "../../core/dom.js";
import { formatNumber } from "../../core/i18n.js";
import { useStyles } from "../../core/styles.js";
import { diceRow, placesOf } from "../../dice/dice.js";
import { createDiceTray } from "../../dice/tray.js";
import { t } from "./board-texts.js";
import { spelled } from "./words.js";

useStyles(import.meta.url, "chooser.css");

/** @typedef {{ points: number, may_bank: boolean, dice_left: number, bust_chance: number }} Choice */
/**
 * @typedef {object} Situation
 * @property {string} heading
 * @property {number} points from the turn's earlier rolls
 * @property {number[]} faces the latest roll
 * @property {number[]} aside set aside from earlier rolls
 * @property {Record<string, Choice>} choices by the dice; none when the turn is over or yet to begin
 * @property {number} leastToBank
 * @property {boolean} isOpening
 * @property {boolean} mayMove
 * @property {"bust" | "banked" | null} [ended]
 * @property {boolean} [isOver] the game is, and the dice lie as its last turn left them
 * @property {{ text: string, faces: number[] }} [earlierBust] shown in place of any hint
 * @property {string} [note] said when there is nothing else to say
 */

/**
 * @param {object} handlers
 * @param {(move: string) => void} handlers.onMove
 * @param {(places: number[]) => void} [handlers.onPick]
 */
export function createChooser({ onMove, onPick }) {
  /** @type {Situation} */
  let now;
  /** @type {boolean[]} */
  let picked = [];
  /** @type {boolean[]} */
  let suggested = [];
  /** @type {string | null} */
  let suggestion = null;

  const score = h("p", { class: "turn-score" });
  const tray = createDiceTray({ onTap: (place) => toggle(place - now.aside.length) });
  const hint = h("p", { class: "chooser-hint", role: "status" });
  const roll = h("button", { "data-move": "roll", onclick: () => press(rollMove()) });
  const bank = h("button", {
    "data-move": "bank",
    "data-key": "bank",
    onclick: () => press(bankMove()),
  });
  const buttons = h("div", { class: "chooser-buttons" }, bank, roll);
  const element = h("div", { class: "chooser" }, score, tray.element, hint, buttons);

  const kept = () =>
    now.faces
      .filter((_, place) => picked[place])
      .sort()
      .join("");
  const choice = () => /** @type {Choice | undefined} */ (now.choices[kept()]);
  const isRolled = () => Object.keys(now.choices).length > 0;
  const rollMove = () => (isRolled() ? (choice() ? `hold ${kept()}` : null) : "roll");
  const bankMove = () => (choice()?.may_bank ? `bank ${kept()}` : null);

  /** @param {string | null} move */
  function press(move) {
    if (move && now.mayMove) onMove(move);
  }

  /** @param {number} place within the latest roll */
  function toggle(place) {
    if (now.mayMove && isRolled() && place in now.faces) {
      share(picked.map((is, each) => is !== (each === place)));
    }
  }

  /** @param {boolean[]} places */
  function share(places) {
    picked = places;
    draw();
    onPick?.([...picked.keys()].filter((place) => picked[place]));
  }

  /** @param {boolean} [justRolled] */
  function draw(justRolled = false) {
    const points = now.points + (choice()?.points ?? 0);
    const lacking = now.ended ? 0 : now.leastToBank - points;
    refill(score, [now.heading, points, lacking, now.ended], () => [
      h("span", { class: "turn-heading" }, now.heading),
      " ",
      h(now.ended === "bust" && points ? "s" : "strong", null, formatNumber(points)),
      " ",
      h(
        "span",
        { class: "turn-need" },
        lacking > 0 &&
          t(now.isOpening ? "need.opening" : "need.minimum", { points: formatNumber(lacking) }),
      ),
    ]);
    tray.draw([
      ...now.aside.map((face) => ({ face, faded: true, caption: t("aside") })),
      ...now.faces.map((face, place) => ({
        face,
        held: picked[place],
        caption: picked[place] ? t(now.ended ? "aside" : "picked") : undefined,
        suggested: suggested[place],
        tappable: now.mayMove && isRolled(),
        tumbles: justRolled,
      })),
    ]);
    drawHint();
    drawButtons(points);
  }

  function drawHint() {
    const bust = now.earlierBust;
    hint.hidden = Boolean(now.isOver && !bust);
    if (!bust) return refill(hint, hintText(), hintText);
    refill(hint, bust, () =>
      h("span", { class: "earlier-bust" }, h("span", null, bust.text), " ", diceRow(bust.faces)),
    );
  }

  function hintText() {
    const chosen = choice();
    if (chosen && kept().length === now.faces.length) {
      return t("hint.all_score", { count: chosen.dice_left });
    }
    if (chosen) {
      return t("hint.gives", { count: kept().length, points: formatNumber(chosen.points) });
    }
    if (isRolled() && kept())
      return t("hint.idle", { dice: spelled(idleDice(kept(), now.choices)) });
    return now.note ?? (now.mayMove && isRolled() ? t("hint.pick") : "");
  }

  /** @param {number} points */
  function drawButtons(points) {
    const chosen = choice();
    const bankLabel = bankMove() ? t("bank.points", { points: formatNumber(points) }) : t("bank");
    const rollLabel = chosen ? t("roll.dice", { count: chosen.dice_left }) : t("roll");
    const risk = chosen && t("roll.risk", { chance: percent(chosen.bust_chance) });
    buttons.hidden = Boolean(now.isOver);
    // After a bust it begins a new turn, which a finger that was on its way did not mean.
    roll.dataset.key = isRolled() ? "roll-on" : "roll";
    drawButton(bank, bankMove(), bankLabel);
    drawButton(roll, rollMove(), rollLabel, risk);
  }

  /**
   * @param {HTMLElement} button
   * @param {string | null} move
   * @param {string} label
   * @param {string} [detail]
   */
  function drawButton(button, move, label, detail) {
    const usable = Boolean(move) && now.mayMove;
    setAttributes(button, {
      class: ["button", usable ? "gold" : "idle", move && move === suggestion && "suggested"],
      "aria-disabled": !usable,
    });
    refill(button, [label, detail], () => [label, detail && [" ", h("small", null, detail)]]);
  }

  return {
    element,
    roll: () => press(rollMove()),
    bank: () => press(bankMove()),
    toggle: (/** @type {number} */ place) => toggle(place - now.aside.length),
    pickedMove: () => (choice() ? `hold ${kept()}` : null),

    /**
     * @param {Situation} situation
     * @param {{ pick?: string, justRolled?: boolean }} [changes] without `pick`, the picks stay
     */
    show(situation, { pick, justRolled = false } = {}) {
      now = situation;
      suggestion = null;
      suggested = [];
      if (pick !== undefined) picked = placesOf(now.faces, pick);
      draw(justRolled);
    },

    /** @param {string} move */
    take: (move) => share(placesOf(now.faces, move.split(" ")[1], picked)),

    /** @param {number[]} places as picked on another device */
    follow(places) {
      picked = now.faces.map((_, place) => places.includes(place));
      draw();
    },

    /** @param {string | null} move */
    suggest(move) {
      suggestion = move;
      suggested = placesOf(now.faces, move?.split(" ")[1] ?? "", picked);
      draw();
    },
  };
}

/**
 * What is left of the picked dice when the largest choice among them is taken out.
 * @param {string} kept
 * @param {Record<string, Choice>} choices
 */
function idleDice(kept, choices) {
  const leftovers = Object.keys(choices)
    .map((choice) => ({
      choice,
      rest: [...choice].reduce((dice, die) => dice.replace(die, ""), kept),
    }))
    .filter(({ choice, rest }) => rest.length + choice.length === kept.length);
  return leftovers.reduce((least, { rest }) => (rest.length < least.length ? rest : least), kept);
}
