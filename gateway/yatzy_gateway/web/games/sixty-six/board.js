/** The board of 66. It holds no rules: what may be called or played comes from the server. */

import { h, refill } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { useStyles } from "../../core/styles.js";
import { t } from "./board-texts.js";
import { callPanel, hand } from "./choices.js";
import { contractSummary } from "./contract.js";
import { cardsAreInPlay, lastTrick, placesAround, plate, trick } from "./felt.js";
import { gloss, guideButton } from "./guide.js";
import { createReckoning } from "./reckoning.js";

/** @import { Board, LogEntry, Table } from "../../table/interface.js" */
/** @import { Deal, Game } from "./interface.js" */

useStyles(import.meta.url, "board.css");

/** How long the deciding card lies on the table before the settlement covers it. */
const LAST_LOOK_MS = 1400;

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  const reckoning = createReckoning(table, redraw);
  /** @type {Deal | null} a deal that has just ended, while its deciding card is still shown */
  let lastLook = null;
  let timer = 0;
  let spedUp = false;
  let usesKeyboard = false;
  /** @type {string | null} */
  let suggestion = null;

  const bar = h("div", { class: "contract" });
  const aim = h("p", { class: "gloss" });
  const plates = h("div", { class: "plates" });
  const middle = h("div", { class: "middle" });
  const own = h("div", { class: "own-place" });
  const inPlay = h(
    "section",
    { class: "in-play", "aria-label": t("table") },
    bar,
    aim,
    h("div", { class: "baize" }, plates, middle),
    table.slots.advice,
    own,
  );
  const paper = reckoning.element;
  const element = h("div", { class: "sixty-six" }, inPlay, paper);
  element.addEventListener("pointerdown", () => {
    usesKeyboard = false;
  });
  element.addEventListener("keydown", () => {
    usesKeyboard = true;
  });

  const game = () => /** @type {Game} */ (table.view.game);
  const ownSeat = () => table.view.you.seats.at(0);
  const watchesAsDealer = () =>
    game().seats > 3 && game().deal !== null && game().deal?.dealer === ownSeat();
  const choices = () =>
    [...inPlay.querySelectorAll("button")].filter(({ dataset }) =>
      table.view.legal.includes(dataset.key ?? ""),
    );

  table.on("suggest", (move) => {
    suggestion = move;
    markSuggestion();
  });
  table.on("pick", (move) =>
    choices()
      .find(({ dataset }) => dataset.key === move)
      ?.focus(),
  );
  table.signal.addEventListener("abort", () => clearTimeout(timer));

  function markSuggestion() {
    for (const button of inPlay.querySelectorAll("button")) {
      button.classList.toggle("suggested", button.dataset.key === suggestion);
    }
  }

  /** @param {LogEntry[]} entries */
  function beginLastLook(entries) {
    const { last_deal: last } = game();
    const hasEnded = entries.some(({ kind }) => kind === "settled");
    if (!hasEnded || !last || !cardsAreInPlay(last) || !paper.hidden || lastLook) return;
    lastLook = last;
    timer = setTimeout(() => {
      lastLook = null;
      redraw();
    }, LAST_LOOK_MS);
  }

  /** The dealer of the deal on this screen, which may be one that the table has left behind. */
  function shownDealer() {
    const { deal, seats } = game();
    if (!deal) return null;
    const behind = deal.number - (reckoning.unread() ?? deal.number);
    return (deal.dealer + behind * (seats - 1)) % seats;
  }

  function redraw() {
    paper.hidden = !reckoning.draw() || lastLook !== null;
    inPlay.hidden = !paper.hidden;
    inPlay.classList.toggle("sitting-out", watchesAsDealer());
    const shown = lastLook ?? game().deal;
    if (shown && paper.hidden) drawDeal(shown);
    element.dispatchEvent(new Event("badgeschanged", { bubbles: true }));
    markSuggestion();
    if (usesKeyboard) keepFocus();
  }

  /** @param {Deal} deal */
  function drawDeal(deal) {
    const { view } = table;
    const names = view.players.map((player) => player.name);
    const current = deal === game().deal;
    const choosing = { legal: current ? view.legal : [], play: table.play };
    const placeOf = placesAround(deal, ownSeat());

    refill(bar, [deal.number, game().deals, deal.contract], () => [
      h(
        "button",
        { class: "deal-number", "data-key": "sheet", onclick: reckoning.openScoreSheet },
        h("small", null, t("deal", { number: deal.number, deals: game().deals })),
        h("span", null, icon("log"), t("score_sheet")),
      ),
      contractSummary(deal),
      guideButton(() => table.view),
    ]);
    aim.textContent = gloss(deal, game());
    inPlay.classList.toggle("calling", !cardsAreInPlay(deal));
    refill(plates, deal, () => [
      deal.players.map((holder) =>
        plate(deal, holder, {
          name: names[holder.seat],
          place: placeOf(holder.seat),
          own: holder.seat === ownSeat(),
        }),
      ),
      lastTrick(deal, names),
    ]);
    refill(
      middle,
      [
        deal.stage,
        deal.contract,
        deal.table,
        deal.last_trick,
        cardsAreInPlay(deal) || choosing.legal,
      ],
      () =>
        cardsAreInPlay(deal)
          ? trick(deal, placeOf, names)
          : callPanel(deal, game().figures, choosing),
    );
    refill(own, [current, game().hand, choosing.legal, watchesAsDealer(), view.pace], () => {
      if (!current || ownSeat() === undefined) return null;
      return watchesAsDealer() ? dealersPlace() : hand(game(), choosing);
    });
  }

  function dealersPlace() {
    const fast = table.view.pace === "fast";
    const toggle = () => {
      spedUp = !fast;
      table.command("set_pace", { pace: fast ? "normal" : "fast" });
    };
    const button = { class: "button", "data-key": "pace", "aria-pressed": fast, onclick: toggle };
    return h(
      "div",
      { class: "dealers-place" },
      h("p", null, t("you_deal")),
      h("button", button, icon(fast ? "check" : "forward"), t("speed_up")),
    );
  }

  /** A played card takes the focus with it, which would send a keyboard back to the page's top. */
  function keepFocus() {
    const focused = document.activeElement;
    if (focused !== document.body && !focused?.closest(".sixty-six > [hidden]")) return;
    const plainest = inPlay.querySelector("button.primary") ?? choices().at(0);
    const next = paper.hidden ? plainest : paper.querySelector("button.primary");
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {number} step */
  function moveFocus(step) {
    const buttons = choices();
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at(at < 0 && step < 0 ? -1 : (at + step) % buttons.length)?.focus();
  }

  return {
    element,

    draw(_, entries) {
      if (spedUp && !watchesAsDealer()) {
        spedUp = false;
        table.command("set_pace", { pace: "normal" });
      }
      suggestion = null;
      beginLastLook(entries);
      redraw();
    },

    badge: (view, seat) =>
      view.game && shownDealer() === seat && h("span", { class: "dealer-tag" }, t("dealer")),

    key({ key }) {
      if (!paper.hidden || lastLook || choices().length === 0) return false;
      const card = own.querySelectorAll("button.held-card")[Number(key) - 1];
      if (card instanceof HTMLElement) card.click();
      else if (key === "ArrowRight" || key === "ArrowLeft")
        moveFocus(key === "ArrowRight" ? 1 : -1);
      else return false;
      usesKeyboard = true;
      return true;
    },

    keys: () => [
      ["1–8", t("key.card")],
      ["← →", t("key.move")],
      ["Enter", t("key.enter")],
    ],
  };
}
