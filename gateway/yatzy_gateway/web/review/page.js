/** /review/ID: a game from this device's history, with its review where the game has one. */

import { figureTable, topic } from "../advice/article.js";
import { loadPart } from "../advice/families.js";
import { askPatiently, waitingNotice } from "../advice/waiting.js";
import { ApiError } from "../core/api.js";
import { wordedRuleSets } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { shell } from "../core/shell.js";
import { useStyles } from "../core/styles.js";
import { checkButton } from "../fairness/report.js";
import { dateText, rulesWords } from "../history/headings.js";
import { keepReview } from "../history/reviews.js";
import { findGame } from "../history/store.js";
import { t as historyTexts } from "../history/texts.js";
import { EXACT, measuresOf } from "./measures.js";
import { createReviewer } from "./reviewer.js";
import { t } from "./texts.js";

/** @import { Review, ReviewPart } from "../advice/interface.js" */
/** @import { Visit } from "../core/router.js" */
/** @import { StoredGame } from "../history/format.js" */

useStyles(import.meta.url, "review.css");

/** A game this fresh probably still has its table, with people waiting for the next one. */
const TABLE_LINK_MS = 12 * 3600 * 1000;

/** @param {Visit} visit */
export async function render(visit) {
  const game = await findGame(visit.params.id);
  const toHistory = h(
    "a",
    { class: "button", href: "/history" },
    icon("log"),
    historyTexts("title"),
  );
  if (!game) {
    const card = [h("h1", null, t("missing")), h("p", null, t("missing.about")), toHistory];
    return shell(t("missing"), h("div", { class: "card stack" }, card));
  }
  const [part, catalogue] = await Promise.all([
    loadPart(game.family, "review"),
    wordedRuleSets().catch(() => []),
  ]);
  const { name, houseRules } = rulesWords(game, catalogue);
  const title = t(part ? "title" : "result");
  const facts = [name, ...houseRules, dateText(game)].filter(Boolean).join(" · ");
  const hasTable = game.witness && Date.now() - game.finished_at < TABLE_LINK_MS;
  const toTable = { class: "button quiet", href: `/t/${game.record.table}` };
  const about = { class: "button", href: `/advice?rules=${game.rules}` };
  return shell(
    title,
    [
      h(
        "div",
        { class: "review-top" },
        h("h1", null, title),
        hasTable && h("a", toTable, icon("back"), t("to_table")),
        h("p", { class: "hint" }, facts),
      ),
      part ? reviewWhenReady(game, part, visit) : resultCard(game),
      h(
        "div",
        { class: "row review-links" },
        checkButton(game),
        part && h("a", about, icon("info"), t("about")),
        toHistory,
      ),
    ],
    { wide: Boolean(part) },
  );
}

/** @param {StoredGame} game */
function resultCard({ players }) {
  const rows = [...players]
    .sort((one, other) => one.place - other.place)
    .map(({ name, place, total }) => [`${place}. ${name}`, formatNumber(total)]);
  return topic(t("everyone"), figureTable([t("player"), t("outcome")], rows));
}

/**
 * A kept review shows at once. While a table is being built, the quick measure stands in.
 * @param {StoredGame} game
 * @param {ReviewPart} part
 * @param {Visit} visit
 */
function reviewWhenReady(game, part, { query, signal }) {
  const notice = h("div", { class: "notice", hidden: true });
  const content = h("div", null, resultCard(game));
  /** @type {AbortController | null} */
  let shown = null;

  /** @param {import("../core/dom.js").Child} message */
  function tell(message) {
    notice.hidden = !message;
    fill(notice, message);
  }

  /** @param {Review} review */
  function show(review) {
    shown?.abort();
    const showing = new AbortController();
    signal.addEventListener("abort", () => showing.abort());
    shown = showing;
    const visit = { ownSeat: game.seats[0] ?? 0, query, signal: showing.signal };
    fill(content, createReviewer(review, part, visit));
    tell(null);
  }

  /** @param {ApiError} failure */
  async function makeDo(failure) {
    const lacksTable = ["not_ready", "not_offered"].includes(failure.code);
    if (lacksTable && part.quickMeasure && !shown) {
      await keepReview(game, part.quickMeasure).then(show, () => {});
    }
    const standIn = h("p", null, t("meanwhile"), " ", t("measure.yardstick.about"));
    tell([waitingNotice(failure), shown && standIn]);
  }

  /** @param {Review} review */
  function offer(review) {
    if (!shown) return show(review);
    // The reader is in the middle of the other one, and nothing may change under them.
    tell(h("button", { class: "button primary", onclick: () => show(review) }, t("show_exact")));
  }

  if (game.review) show(game.review);
  if (!game.review || (part.quickMeasure && !measuresOf(game.review).includes(EXACT))) {
    askPatiently(() => keepReview(game), makeDo, signal).then(offer, (error) => {
      if (error instanceof ApiError && error.code === "not_offered") makeDo(error);
      else tell(errorText(error, historyTexts));
    });
  }
  return [notice, content];
}
