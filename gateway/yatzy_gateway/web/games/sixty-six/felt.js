/** What lies on the table: the three who hold cards, the trick, and the trick before it. */

import { seatColour } from "../../core/avatar.js";
import { h } from "../../core/dom.js";
import { t } from "./board-texts.js";
import { cardBack, cardFace, moveLabel } from "./cards.js";

/** @import { Deal, Holder, Play } from "./interface.js" */

/** Clockwise, as the turn goes. */
const PLACES = ["near", "left", "right"];
const PASSES = ["pass", "never blind", "play on"];
const CALLS_SHOWN = 2;

/**
 * One who watches sits opposite the middle player.
 * @param {Deal} deal
 * @param {number | undefined} ownSeat
 * @returns {(seat: number) => string}
 */
export function placesAround({ players }, ownSeat) {
  const seats = players.map((holder) => holder.seat);
  const near = seats.includes(ownSeat ?? -1) ? seats.indexOf(ownSeat ?? -1) : 1;
  return (seat) => PLACES[(seats.indexOf(seat) - near + PLACES.length) % PLACES.length];
}

/** @param {Deal} deal */
export function cardsAreInPlay({ stage, table, last_trick: lastTrick }) {
  return stage === "play" || table.length > 0 || lastTrick !== null;
}

/**
 * @param {Deal} deal
 * @param {Holder} holder
 * @param {{ name: string, place: string, own: boolean }} sitter
 */
export function plate(deal, holder, { name, place, own }) {
  const { seat, cards } = holder;
  const backs = { class: "backs", role: "img", "aria-label": t("cards", { count: cards }) };
  return h(
    "div",
    {
      class: ["plate", place, seat === deal.turn && "on-turn"],
      style: { "--seat": seatColour(seat) },
    },
    h("p", { class: "plate-name" }, h("strong", null, name), role(deal, seat)),
    !own && h("div", backs, Array.from({ length: cards }, cardBack)),
    h(
      "p",
      { class: "plate-state" },
      cardsAreInPlay(deal) ? standing(deal, holder) : calls(deal, seat),
    ),
  );
}

/**
 * @param {Deal} deal
 * @param {number} seat
 */
function role(deal, seat) {
  const { contract } = deal;
  if (!contract || contract.game === "warszawa") return null;
  if (seat === contract.declarer) return h("span", { class: "role declarer" }, t("declarer"));
  return cardsAreInPlay(deal) && h("span", { class: "role" }, t("defender"));
}

/**
 * @param {Deal} deal
 * @param {Holder} holder
 */
function standing({ contract }, { tricks, side_points: points, marriages }) {
  const taken = t("tricks", { count: tricks });
  if (contract?.game === "warszawa")
    return [taken, " · ", h("strong", null, t("points", { count: points }))];
  if (!contract?.target) return taken;
  const waiting = !points && marriages > 0 && ` (+${marriages})`;
  return [taken, " · ", h("strong", null, `${points}/${contract.target}`), waiting];
}

/**
 * A pass is shown only in its own round; any other call stays.
 * @param {Deal} deal
 * @param {number} seat
 */
function calls(deal, seat) {
  return deal.calls
    .filter((each) => each.seat === seat)
    .filter(({ call, stage }) => stage === deal.stage || !PASSES.includes(call))
    .slice(-CALLS_SHOWN)
    .map(({ call, stage }) => {
      const passed = PASSES.includes(call);
      const gloss = stage === "doubling" && !passed && h("small", null, t("doubles"));
      return h("span", { class: ["said", passed && "passed"] }, moveLabel(call), gloss);
    });
}

/**
 * A full trick stays until the next lead.
 * @param {Deal} deal
 * @param {(seat: number) => string} placeOf
 * @param {string[]} names
 */
export function trick({ table, last_trick: last }, placeOf, names) {
  const taken = table.length === 0 ? last : null;
  /** @param {Play} play */
  const laid = ({ seat, card, marriage }) =>
    h(
      "li",
      { class: [placeOf(seat), taken && (seat === taken.winner ? "winning" : "beaten")] },
      h("span", { class: "visually-hidden" }, names[seat]),
      cardFace(card),
      marriage > 0 && marriageTag(marriage),
    );
  return h("ol", { class: "trick", "aria-label": t("trick") }, (taken?.plays ?? table).map(laid));
}

/** @param {number} points */
export function marriageTag(points) {
  const spoken = { class: "marriage-tag", role: "img", "aria-label": t("marriage", { points }) };
  return h("span", spoken, `+${points}`);
}

/**
 * @param {Deal} deal
 * @param {string[]} names
 */
export function lastTrick({ last_trick: last }, names) {
  if (!last) return null;
  return h(
    "figure",
    { class: "last-trick" },
    h("figcaption", null, h("span", null, t("last_trick")), h("strong", null, names[last.winner])),
    h(
      "div",
      { class: "card-row" },
      last.plays.map(({ card }) => cardFace(card)),
    ),
  );
}
