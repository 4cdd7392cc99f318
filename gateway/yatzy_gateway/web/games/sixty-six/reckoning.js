/** The paper that covers the table until it is dismissed: the introduction, or a settlement. */

import { openDialog } from "../../core/dialog.js";
import { h, refill } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { useStyles } from "../../core/styles.js";
import { t as common } from "../../core/texts.js";
import { toast } from "../../core/toast.js";
import { t } from "./board-texts.js";
import { finishedDeals } from "./finished-deals.js";
import { introduction, introductionTitle } from "./guide.js";
import { bookmarkIn, introduced, keepBookmark, leftUnread } from "./reading.js";
import { openReplay } from "./replay.js";
import { scoreSheet, settlementReport } from "./settlement.js";
import { t as words } from "./words.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Table, View } from "../../table/interface.js" */
/** @import { Game } from "./interface.js" */
/** @import { Shown } from "./reading.js" */

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {unknown} shows all that `body` reads
 * @property {() => Child} body
 * @property {[key: string, label: string, action: () => void][]} buttons the last one leads on
 */

useStyles(import.meta.url, "reckoning.css");

/**
 * @param {Table} table
 * @param {() => void} redraw
 */
export function createReckoning(table, redraw) {
  const { code, game_number: gameNumber } = table.view;
  const game = () => /** @type {Game} */ (table.view.game);
  const names = () => table.view.players.map((player) => player.name);
  const deals = finishedDeals(table);
  let bookmark = bookmarkIn(code, gameNumber) ?? firstBookmark(table.view);
  let isIntroduced = introduced.read();
  /** @type {{ number: number, error: unknown } | null} the latest attempt to fetch a deal */
  let fetching = null;

  const body = h("div", { class: "reckoning-body stack", tabindex: 0 });
  const buttons = h("div", { class: "call-row" });
  const element = h("section", { class: "reckoning paper" }, body, buttons);

  if (bookmark.shown) deals.known.set(bookmark.shown.deal.number, bookmark.shown.deal);
  keepBookmark(bookmark);
  showLeftUnread(table.view, gameNumber);
  table.signal.addEventListener("abort", () => {
    const { view } = table;
    if (!view.game || view.game_number !== gameNumber) showLeftUnread(view, gameNumber + 1);
  });

  /**
   * @param {number} read
   * @param {Shown | null} shown
   */
  function mark(read, shown) {
    if (read === bookmark.read && shown?.deal === bookmark.shown?.deal) return;
    bookmark = { ...bookmark, read, shown };
    keepBookmark(bookmark);
  }

  /** @param {number} read */
  function dismissUpTo(read) {
    mark(read, null);
    redraw();
  }

  /** @param {number} number */
  async function fetchUnread(number) {
    const attempt = { number, error: /** @type {unknown} */ (null) };
    fetching = attempt;
    await deals.fetch(number).catch((error) => {
      attempt.error = error;
    });
    if (!table.signal.aborted) redraw();
  }

  /** @param {number} number */
  async function reopen(number) {
    try {
      const shown = { deal: await deals.fetch(number), names: names() };
      openSettlement(t("settlement"), shown);
    } catch (error) {
      toast(errorText(error, words), "error");
    }
  }

  function openScoreSheet() {
    openDialog(t("score_sheet"), scoreSheet(game(), names(), reopen));
  }

  /** @returns {Page} */
  function introductionPage() {
    const dismiss = () => {
      isIntroduced = true;
      introduced.write(true);
      redraw();
    };
    return {
      title: introductionTitle(),
      shows: "introduction",
      body: () => introduction(game()),
      buttons: [["next", t("to_table"), dismiss]],
    };
  }

  /**
   * @param {number} number
   * @returns {Page}
   */
  function settlementPage(number) {
    const deal = deals.known.get(number);
    if (deal) mark(bookmark.read, { deal, names: names() });
    else if (fetching?.number !== number) fetchUnread(number);
    const error = deal ? null : fetching?.error;
    const later = game().rows.length - number;
    const onward = later > 0 ? "next_settlement" : game().deal ? "next_deal" : "score_sheet";
    const skip = () => dismissUpTo(game().rows.length);
    /** @type {Page["buttons"]} */
    const others = [];
    if (deal) others.push(["replay", t("replay"), () => openReplay(deal, names())]);
    if (error) others.push(["retry", common("retry"), () => fetchUnread(number)]);
    return {
      title: t("settlement"),
      shows: [number, Boolean(deal), Boolean(error), onward === "score_sheet", later > 1 && later],
      body: () => [
        deal
          ? settlementReport(deal, names())
          : h("p", { class: "notice" }, error ? errorText(error, words) : t("fetching")),
        onward !== "score_sheet" &&
          h(
            "div",
            { class: "button-row" },
            button(["sheet", t("score_sheet"), openScoreSheet]),
            later > 1 && button(["skip", t("skip", { count: later }), skip]),
          ),
      ],
      buttons: [...others, ["next", t(onward), () => dismissUpTo(number)]],
    };
  }

  /** @returns {Page | null} */
  function currentPage() {
    const { rows, deal } = game();
    if (deal && !isIntroduced) return introductionPage();
    if (bookmark.read < rows.length) return settlementPage(bookmark.read + 1);
    if (deal) return null;
    const sheet = () => scoreSheet(game(), names(), reopen);
    return { title: t("score_sheet"), shows: "sheet", body: sheet, buttons: [] };
  }

  return {
    element,
    openScoreSheet,

    /** The number of the deal whose settlement is to be read next, if any is. */
    unread: () => (bookmark.read < game().rows.length ? bookmark.read + 1 : null),

    /** @returns {boolean} whether there is anything on the paper */
    draw() {
      const { last_deal: last, rows } = game();
      // A server that is restored from a backup takes deals back.
      if (bookmark.read + Number(Boolean(bookmark.shown)) > rows.length) mark(rows.length, null);
      for (const number of deals.known.keys()) if (number > rows.length) deals.known.delete(number);
      if (last && !deals.known.has(last.number)) deals.known.set(last.number, last);
      const page = currentPage();
      if (!page) return false;
      element.setAttribute("aria-label", page.title);
      element.classList.toggle("unread", page.buttons.length > 0);
      const turned = `${page.title} ${bookmark.read}`;
      if (body.dataset.page !== turned) body.scrollTop = 0;
      body.dataset.page = turned;
      refill(body, page.shows, page.body);
      refill(buttons, [turned, page.buttons], () => page.buttons.map(button));
      return true;
    },
  };
}

/** @param {Page["buttons"][number]} description */
function button([key, label, onclick]) {
  const attributes = { class: ["button", key === "next" && "primary"], "data-key": key, onclick };
  return h("button", attributes, label);
}

/**
 * Someone who arrives in the middle of a game is shown the latest settlement, unless play has
 * moved on to the cards.
 * @param {View} view
 * @returns {import("./reading.js").Bookmark}
 */
function firstBookmark({ code, game_number: number, game: { rows, deal } }) {
  const read = deal?.stage === "play" ? rows.length : Math.max(0, rows.length - 1);
  return { code, game: number, read, shown: null };
}

/**
 * @param {string} title
 * @param {Shown} shown
 */
function openSettlement(title, { deal, names }) {
  const replay = button(["replay", t("replay"), () => openReplay(deal, names)]);
  return openDialog(title, [settlementReport(deal, names), replay]);
}

/**
 * The host can move the table on while others still read. Their settlement then stays in a dialog.
 * @param {View} view
 * @param {number} game the first that does not count as left
 */
function showLeftUnread({ code, you }, game) {
  const left = leftUnread(code, game);
  if (!left?.shown || document.querySelector(".left-unread")) return;
  const dismiss = () => keepBookmark({ ...left, shown: null });
  if (you.host) return dismiss();
  const dialog = openSettlement(t("last_game"), left.shown);
  dialog.classList.add("left-unread");
  dialog.addEventListener("close", dismiss);
}
