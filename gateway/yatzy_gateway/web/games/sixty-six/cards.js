/** Playing cards, drawn to be read at the width of a finger and when half covered. */

import { h, svg } from "../../core/dom.js";
import { useStyles } from "../../core/styles.js";
import { cardName, moveText, readCard, readMove, t } from "./words.js";

useStyles(import.meta.url, "cards.css");

/** Each in a box of 20 × 20. @type {Record<string, string>} */
const SUIT_SHAPES = {
  hearts: "M10 19C7 14.5 1 11.5 1 6.2 1 .8 8.3-.3 10 5c1.7-5.3 9-4.2 9 1.2 0 5.3-6 8.3-9 12.8Z",
  diamonds: "M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10Z",
  spades:
    "M10 0C7 4.5 1 7.2 1 11.8c0 4.4 5.6 5.4 8.1 2.2Q8.8 18 6.5 20h7q-2.3-2-2.6-6c2.5 3.2 8.1 2.2 8.1-2.2C19 7.2 13 4.5 10 0Z",
  clubs:
    "M7.2 8.3a4.5 4.5 0 1 1 5.6 0 4.5 4.5 0 1 1-1.9 5.4q.3 4.3 2.6 6.3h-7q2.3-2 2.6-6.3a4.5 4.5 0 1 1-1.9-5.4Z",
};

const FACE = ["skin", "M30 61h18v9a9 9 0 0 1-18 0Z"];
const ROBE = ["robe", "M21 88q1-11 18-11t18 11Z"];
const EYES = ["line", "M35.5 66v1M42.5 66v1"];
/** The court cards' busts, as classes and paths from back to front. @type {Record<string, string[][]>} */
const COURT = {
  K: [
    ROBE,
    FACE,
    ["hair", "M30 69q9 5 18 0 1 11-9 15-10-4-9-15Z"],
    ["gold", "M29 62 26 47l7 6 6-9 6 9 7-6-3 15Z"],
    EYES,
  ],
  Q: [
    ["hair", "M29 60q-5 12-4 21h28q1-9-4-21Z"],
    ROBE,
    FACE,
    ["gold", "M29 62q-1-6 1-9l4.5 3L39 49l4.5 7 4.5-3q2 3 1 9-10-3-20 0Z"],
    EYES,
    ["line", "M37 73q2 1.5 4 0"],
  ],
  J: [
    ROBE,
    FACE,
    ["gold", "M44 56q1-10 12-11 0 10-12 11Z"],
    ["robe", "M26 62q0-10 13-10t13 10Z"],
    EYES,
    ["line", "M37 73h4"],
  ],
};

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return svg("path", { class: "pip", d: SUIT_SHAPES[suit], transform });
}

/**
 * As in the card's corner.
 * @param {string} rank
 */
function rankIndex(rank) {
  return t.has(`index.${rank}`) ? t(`index.${rank}`) : rank;
}

/**
 * Its width is --card-width.
 * @param {string} card
 */
export function cardFace(card) {
  const { rank, suit } = readCard(card);
  const picture =
    COURT[rank]?.map(([part, d]) => svg("path", { class: part, d })) ?? pip(suit, 21, 52, 33);
  return svg(
    "svg",
    {
      class: ["playing-card", suit],
      viewBox: "0 0 60 92",
      role: "img",
      "aria-label": cardName(card),
    },
    svg("rect", { class: "stock", x: 0.5, y: 0.5, width: 59, height: 91, rx: 6 }),
    svg("text", { x: rank === "10" ? 2 : 5, y: 26 }, rankIndex(rank)),
    pip(suit, 5, 31, 19),
    picture,
  );
}

/**
 * Each rank with its points.
 * @param {{ rank: string, points: number }[]} ranks
 */
export function cardLadder(ranks) {
  const cards = ranks.map(({ rank, points }) => h("li", null, cardFace(`${rank}H`), points));
  return h("ol", { class: "card-row card-points" }, cards);
}

export function cardBack() {
  return h("span", { class: "card-back" });
}

/**
 * For use beside words that name the suit.
 * @param {string} suit
 */
export function suitSign(suit) {
  return svg(
    "svg",
    { class: ["suit-sign", suit], viewBox: "-4 -4 28 28", "aria-hidden": true },
    pip(suit, 0, 0, 20),
  );
}

/**
 * A call or a card in words, after the sign of its suit.
 * @param {string} move
 */
export function moveLabel(move) {
  const { suit, card } = readMove(move);
  const sign = card ? readCard(card).suit : suit;
  return h("span", { class: "move-label" }, sign && suitSign(sign), moveText(move));
}

/**
 * The same, but a card as its corner shows it, and a suit call by its suit alone.
 * @param {string} move
 */
export function briefLabel(move) {
  const { suit, card } = readMove(move);
  const spoken = { class: "move-label", role: "img", "aria-label": moveText(move) };
  if (card) return h("span", spoken, suitSign(readCard(card).suit), rankIndex(readCard(card).rank));
  return suit ? h("span", spoken, suitSign(suit)) : moveLabel(move);
}
