/** 66 in words. */

import { formatNumber } from "../../core/i18n.js";
import { t } from "./texts.js";

export { t };

/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} card */
export function readCard(card) {
  return { rank: card.slice(0, -1), suit: SUITS[card.slice(-1)] };
}

/**
 * `name` is a key of the texts, such as "kolor" or "no_trumps".
 * @param {string} move
 * @returns {{ name: string, suit?: string, card?: string }}
 */
export function readMove(move) {
  const [verb, object] = move.split(" ");
  if (verb === "kolor" || verb === "blind") return { name: verb, suit: object };
  if (verb === "play" && object !== "on") return { name: verb, card: object };
  return { name: move.replace(" ", "_") };
}

/** @param {string} card */
export function cardName(card) {
  const { rank, suit } = readCard(card);
  return t("card", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) });
}

/** @param {string} move */
export function moveText(move) {
  const { name, suit, card } = readMove(move);
  if (card) return cardName(card);
  return t(t.has(`call.${name}`) ? `call.${name}` : `game.${name}`, { suit: t(`suit.${suit}`) });
}

/** @param {number} stakes */
export function signedStakes(stakes) {
  return `${["−", "", "+"][Math.sign(stakes) + 1]}${formatNumber(Math.abs(stakes))}`;
}

/** @type {import("../../core/catalogue.js").Words["logLine"]} */
export function logLine(entry) {
  switch (entry.kind) {
    case "dealt":
    case "took_trick":
      return t(`log.${entry.kind}`, entry);
    case "called":
      return t("log.called", { ...entry, call: moveText(entry.call) });
    case "played":
      return t(entry.marriage ? "log.marriage" : "log.played", {
        ...entry,
        card: cardName(entry.card),
      });
    case "settled":
      return settledLine(entry);
  }
  return null;
}

/** @param {{ name: string, result: string, game: string | null, stakes: number }} entry */
function settledLine({ name, result, game, stakes }) {
  if (!game) return `${t("result.passed_out")}.`;
  return t(`log.${result}`, { name, game: t(`game.${game}`), stakes: signedStakes(stakes) });
}
