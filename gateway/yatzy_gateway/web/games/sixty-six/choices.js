/** What the player can tap: the calls and the hand. Each button's key is its move. */

import { h } from "../../core/dom.js";
import { t } from "./board-texts.js";
import { cardFace, suitSign } from "./cards.js";
import { marriageTag } from "./felt.js";
import { moveText, readMove, t as words } from "./words.js";

/**
 * @typedef {object} Choosing
 * @property {string[]} legal
 * @property {(move: string) => void} play
 */

/**
 * @param {import("./interface.js").Deal} deal
 * @param {Record<string, number>} figures
 * @param {Choosing} choosing
 */
export function callPanel({ stage, contract }, figures, { legal, play }) {
  if (legal.length === 0) return h("p", { class: "stage" }, t(`stage.${stage}`));
  const suits = legal.filter((move) => readMove(move).suit);
  const [plain, ...others] = legal.filter((move) => !suits.includes(move));
  const price = contract?.blind ? figures.blind_throw_in : figures.throw_in;
  const values = { ...figures, price, raised: 2 * (contract?.stake ?? 0) };

  /** @param {string} move */
  function button(move) {
    const { name, suit } = readMove(move);
    const attributes = {
      class: ["button", "call", move === plain && "primary"],
      "data-key": move,
      "aria-label": suit && moveText(move),
      onclick: () => play(move),
    };
    if (suit)
      return h("button", attributes, suitSign(suit), h("small", null, words(`suit.${suit}`)));
    const aim = stage === "doubling" && move !== plain ? "raise" : name;
    return h("button", attributes, moveText(move), h("small", null, t(`aim.${aim}`, values)));
  }

  // The plain answer keeps its corner from round to round, so a second tap is never a bold call.
  const upper = suits.length > 0 ? suits : others.slice(0, -1);
  const lower = suits.length > 0 ? others : others.slice(-1);
  return h(
    "div",
    { class: "calls paper", role: "group", "aria-labelledby": "call-question" },
    h("p", { id: "call-question" }, t(`ask.${stage}`)),
    upper.length > 0 && h("div", { class: "call-row" }, upper.map(button)),
    h("div", { class: "call-row last" }, [...lower, plain].map(button)),
  );
}

/**
 * A card that cannot be played can still be tapped, and the referee then names the rule.
 * @param {import("./interface.js").Game} game
 * @param {Choosing} choosing
 */
export function hand({ hand: cards, marriage_leads: marriages, deal }, { legal, play }) {
  if (deal?.stage === "blind") return h("p", { class: "no-cards" }, t("no_cards"));
  const onTurn = legal.some((move) => readMove(move).card);
  /** @param {string} card */
  function held(card) {
    const move = `play ${card}`;
    const playable = legal.includes(move);
    return h(
      "button",
      {
        class: ["held-card", onTurn && (playable ? "playable" : "barred")],
        "data-key": move,
        "aria-disabled": !playable,
        onclick: () => onTurn && play(move),
      },
      cardFace(card),
      card in marriages && marriageTag(marriages[card]),
    );
  }
  return h("div", { class: "hand", role: "group", "aria-label": t("your_hand") }, cards.map(held));
}
