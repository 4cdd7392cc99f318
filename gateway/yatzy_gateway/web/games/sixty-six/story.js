/** A settlement in plain words: who won, how, and why each pays what they do. */

import { formatList } from "../../core/i18n.js";
import { t as board } from "./board-texts.js";
import { t } from "./story-texts.js";
import { moveText, t as words } from "./words.js";

/** @import { Contract, FinishedDeal, Payment, Settlement } from "./interface.js" */

/**
 * @param {FinishedDeal} deal
 * @param {string[]} names by seat
 */
export function headline(deal, names) {
  const { contract, settlement } = deal;
  if (!contract) return t("headline.passed_out");
  const losers = group(settlement.losers, names);
  const about = { ...cast(deal, contract, names), losers: losers.names, count: losers.count };
  return t(`headline.${settlement.result}`, about);
}

/**
 * Paragraphs: what was played and how it ended, and then what sets the price.
 * @param {FinishedDeal} deal
 * @param {string[]} names
 */
export function story(deal, names) {
  const { contract, settlement } = deal;
  if (!contract) return [t("passed_out")];
  const suit = contract.trump && words(`suit.${contract.trump}`);
  const about = { ...cast(deal, contract, names), suit };
  const paragraphs =
    settlement.result === "thrown_in"
      ? [[t("thrown_in", about)], raisers(deal)]
      : [
          [t(`aim.${contract.game}`, about), ...ending(deal, contract, names)],
          [price(deal, contract, names), ...raisers(deal)],
        ];
  return paragraphs.map((sentences) => sentences.join(" ")).filter(Boolean);
}

/**
 * The payments between the players, and then those of a dealer who sits out.
 * @param {Settlement} settlement
 * @param {string[]} names
 * @param {number | null} dealer null when the dealer plays
 * @returns {{ sentence: string, note: string | null }[]}
 */
export function paymentLines({ payments, result, grade }, names, dealer) {
  const dealers = payments.find(({ payer, payee }) => payer === dealer || payee === dealer);
  const players = payments.filter(({ payer, payee }) => payer !== dealer && payee !== dealer);
  const lines = [];
  if (players.length > 0) {
    const payers = group([...new Set(players.map(({ payer }) => payer))], names);
    const payees = group([...new Set(players.map(({ payee }) => payee))], names);
    const between = { payers: payers.names, payees: payees.names, stakes: players[0].stakes };
    const sentence = t(payers.count > 1 ? "pay.each" : "pay.to_each", between);
    lines.push({ sentence, note: product(players[0], grade) });
  }
  if (dealer !== null && result !== "passed_out") {
    const isSpared = dealers && players.length > 0 && dealers.stakes < players[0].stakes;
    const sentence = t(`dealer.${result}`, { name: names[dealer], stakes: dealers?.stakes });
    const notes = [
      dealers?.factors.blind && t("dealer.blind"),
      isSpared && t(grade ? "dealer.no_grade" : "dealer.no_raise"),
    ];
    lines.push({ sentence, note: notes.filter(Boolean).join(" ") || null });
  }
  return lines;
}

/**
 * @param {number[]} seats
 * @param {string[]} names
 */
function group(seats, names) {
  const ordered = [...seats].sort().map((seat) => names[seat]);
  return { names: formatList(ordered), count: seats.length };
}

/**
 * @param {FinishedDeal} deal
 * @param {Contract} contract
 * @param {string[]} names
 */
function cast({ players }, { declarer }, names) {
  const others = players.map(({ seat }) => seat).filter((seat) => seat !== declarer);
  return { name: names[declarer], others: group(others, names).names };
}

/**
 * One player, or the two of the defence, who pool their points.
 * @param {FinishedDeal} deal
 * @param {boolean} lost
 * @param {string[]} names
 */
function side({ players, settlement }, lost, names) {
  const holders = players.filter(({ seat }) => settlement.losers.includes(seat) === lost);
  const seats = holders.map(({ seat }) => seat);
  const score = holders[0].side_points;
  const marriages = holders.reduce((sum, holder) => sum + holder.marriages, 0);
  return { ...group(seats, names), score, marriages, points: board("points", { count: score }) };
}

/**
 * @param {FinishedDeal} deal
 * @param {Contract} contract
 * @param {string[]} names
 */
function ending(deal, { game, declarer, target }, names) {
  const { players, settlement, tricks } = deal;
  if (game === "warszawa") {
    const points = players.map(({ seat, side_points: taken }) => `${names[seat]}: ${taken}`);
    const tie = settlement.losers.length > 1 ? [t("end.tie")] : [];
    return [t("end.warszawa", { points: points.join(", ") }), ...tie];
  }
  if (!target) {
    const name = names[settlement.result === "made" ? declarer : (tricks.at(-1)?.winner ?? 0)];
    return [t(`end.${game}.${settlement.result}`, { name, trick: tricks.length })];
  }
  const winners = side(deal, false, names);
  return [
    t(winners.score >= target ? "end.target" : "end.last_trick", { ...winners, target }),
    ...(winners.marriages > 0 ? [t("end.marriages", winners)] : []),
  ];
}

/**
 * @param {FinishedDeal} deal
 * @param {Contract} contract
 * @param {string[]} names
 */
function price(deal, { game }, names) {
  const { grade, payments, woda_points: enough } = deal.settlement;
  // A tie of all three in warszawa, with no dealer to pay.
  if (payments.length === 0) return t("price.none");
  const { stake, grade: factor } = payments[0].factors;
  if (!grade) return t("price.fixed", { game: words(`game.${game}`), stake });
  const losers = side(deal, true, names);
  const hasMarried = losers.marriages > 0 && grade !== "bez_sztycha";
  const points = hasMarried ? t("points.married", losers) : losers.points;
  return t(`price.${grade}`, { ...losers, points, enough, factor });
}

/**
 * The calls that raised the price.
 * @param {FinishedDeal} deal
 */
function raisers({ calls, settlement }) {
  const { blind, doubling } = Object.assign({}, ...settlement.payments.map((it) => it.factors));
  const raises = calls
    .filter(({ stage, call }) => stage === "doubling" && call !== "pass")
    .map(({ call }) => moveText(call).toLowerCase());
  return [
    blind && t("price.blind", { factor: blind }),
    doubling && t("price.doubling", { factor: doubling, raises: formatList(raises) }),
  ].filter(Boolean);
}

/**
 * @param {Payment} payment
 * @param {string | null} grade
 */
function product({ factors, stakes }, grade) {
  const terms = Object.entries(factors).map(
    ([name, value]) => `${value}\u00a0(${t(`factor.${name === "grade" ? grade : name}`)})`,
  );
  return terms.length > 1 ? `${terms.join(" × ")} =\u00a0${stakes}` : null;
}
