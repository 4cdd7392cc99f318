/** A finished deal with open cards, card by card, and what hindsight says of each. */

import { api } from "../../core/api.js";
import { openDialog } from "../../core/dialog.js";
import { fill, h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { icon } from "../../core/icons.js";
import { useStyles } from "../../core/styles.js";
import { t as common } from "../../core/texts.js";
import { t } from "./board-texts.js";
import { cardFace, moveLabel } from "./cards.js";
import { cardName, readMove, signedStakes } from "./words.js";

/** @import { FinishedDeal, Hindsight } from "./interface.js" */

useStyles(import.meta.url, "replay.css");

/**
 * @param {FinishedDeal} deal
 * @param {string[]} names by seat
 */
export function openReplay(deal, names) {
  const plays = [...deal.tricks.flatMap((trick) => trick.plays), ...deal.table];
  const trickSize = deal.players.length;
  let hindsight = deal.hindsight;
  let step = 0;

  const hands = h("div", { class: "open-hands felt" });
  const verdict = h("p", { class: "verdict", role: "status" });
  const findings = h("div", { class: "stack" });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: plays.length - 1,
    "aria-label": t("step.slider"),
  });
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  /** @type {(by: number, label: string, sign: "back" | "forward") => HTMLElement} */
  const stepper = (by, label, sign) =>
    h(
      "button",
      {
        class: "button",
        "aria-label": t(label),
        "data-repeats": true,
        onclick: () => show(step + by),
      },
      icon(sign),
    );

  /** @param {number} at */
  const trickOf = (at) => Math.floor(at / trickSize) + 1;
  /** @param {number} value */
  const figure = (value) => (hindsight?.unit === "stakes" ? signedStakes(value) : `${-value}`);

  /** @param {string} card */
  function openCard(card) {
    const playedAt = plays.findIndex((play) => play.card === card);
    const played = playedAt >= 0 && playedAt <= step;
    const state = trickOf(playedAt) < trickOf(step) ? "gone" : "in-trick";
    const value = hindsight?.plays[step]?.cards[card];
    return h(
      "li",
      {
        class: [played && state],
        "aria-current": playedAt === step,
        "aria-hidden": played && state === "gone",
      },
      cardFace(card),
      h("span", { class: "card-value" }, value !== undefined && figure(value)),
    );
  }

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.max(0, Math.min(wanted, plays.length - 1));
    slider.valueAsNumber = step;
    const rows = deal.players.map(({ seat }, player) => [
      h(
        "p",
        null,
        h("strong", null, names[seat]),
        seat === deal.contract?.declarer && ` · ${t("declarer")}`,
      ),
      h("ul", { class: "card-row" }, deal.hands[player].map(openCard)),
    ]);
    fill(hands, rows);
    if (plays.length === 0) return;
    const { seat, card } = plays[step];
    const played = t("step", { trick: trickOf(step), name: names[seat], card: cardName(card) });
    slider.setAttribute("aria-valuetext", played);
    verdict.classList.toggle("changed", Boolean(hindsight?.plays[step].loss));
    fill(verdict, played, " ", h("strong", null, judgement(card)));
  }

  /** @param {string} card */
  function judgement(card) {
    if (!hindsight) return null;
    const { loss, best, cards } = hindsight.plays[step];
    if (!loss) return t(Object.keys(cards).length > 1 ? "hindsight.same" : "hindsight.forced");
    const better = readMove(best).card ?? card;
    return t("hindsight.better", {
      card: cardName(better),
      best: figure(cards[better]),
      value: figure(cards[card]),
    });
  }

  /** @param {Hindsight} found */
  function showFindings(found) {
    hindsight = found;
    /** @param {number} at */
    const jump = (at) => {
      show(at);
      hands.scrollIntoView({ block: "nearest" });
    };
    const turns = plays.flatMap(({ seat, card }, at) =>
      found.plays[at].loss
        ? h(
            "button",
            { class: "list-row", onclick: () => jump(at) },
            h(
              "span",
              { class: "list-text" },
              h(
                "span",
                { class: "hint" },
                `${t("step.short", { trick: trickOf(at) })} · ${names[seat]}`,
              ),
              moveLabel(`play ${card}`),
            ),
            h(
              "strong",
              null,
              `${figure(found.plays[at].cards[card] + found.plays[at].loss)} → ${figure(found.plays[at].cards[card])}`,
            ),
          )
        : [],
    );
    fill(
      findings,
      h("p", null, t(turns.length > 0 ? "hindsight.changes" : "hindsight.none")),
      turns.length > 0 && h("div", { class: "list turning-cards" }, turns),
      h("p", { class: "hint" }, t("hindsight.about"), " ", t(`hindsight.${found.unit}`)),
    );
    show(step);
  }

  async function askForHindsight() {
    fill(findings, h("p", { class: "hint" }, t("hindsight.waiting")));
    const position = {
      rules: "sixty-six",
      settings: { seats: names.length },
      hands: deal.dealt,
      moves: deal.moves,
    };
    try {
      showFindings(hindsight ?? (await api("/analysis", { body: position })));
    } catch (error) {
      const retry = h("button", { class: "button", onclick: askForHindsight }, common("retry"));
      fill(findings, h("p", { class: "notice error" }, errorText(error)), retry);
    }
  }

  const dialog = openDialog(t("replay.title", deal), [
    hands,
    plays.length > 0 && [
      h(
        "div",
        { class: "replay-steps" },
        stepper(-1, "step.previous", "back"),
        slider,
        stepper(1, "step.next", "forward"),
      ),
      verdict,
      h("h3", null, t("hindsight")),
      findings,
    ],
    h("h3", null, t("auction")),
    auction(deal, names),
  ]);
  dialog.addEventListener("keydown", ({ key, target }) => {
    if (target !== slider && key === "ArrowLeft") show(step - 1);
    if (target !== slider && key === "ArrowRight") show(step + 1);
  });
  show(0);
  if (plays.length > 0) askForHindsight();
}

/**
 * A line for each round in which something was said.
 * @param {FinishedDeal} deal
 * @param {string[]} names
 */
function auction({ calls }, names) {
  const spoken = calls.filter(({ stage, call }) => stage !== "blind" || readMove(call).suit);
  const rounds = [...new Set(spoken.map(({ stage }) => stage))].map((round) => [
    h("dt", { class: "hint" }, t(`${t.has(`round.${round}`) ? "round" : "stage"}.${round}`)),
    spoken
      .filter(({ stage }) => stage === round)
      .map(({ seat, call }) => h("dd", null, names[seat], h("strong", null, moveLabel(call)))),
  ]);
  return h("dl", { class: "replay-auction" }, rounds);
}
