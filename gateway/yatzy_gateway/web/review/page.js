/** /review/ID: a game from this device's history, with its review where the game has one. */

import { figureTable, topic } from "../advice/article.js";
import { loadPart } from "../advice/families.js";
import { wordedRuleSets } from "../core/catalogue.js";
import { fill, h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { shell } from "../core/shell.js";
import { useStyles } from "../core/styles.js";
import { scriptWasLost } from "../core/upgrade.js";
import { checkButton } from "../fairness/report.js";
import { verdictCard } from "../fairness/verdict.js";
import { checkGame, checkPatiently, isUnchecked } from "../history/checking.js";
import { counts } from "../history/format.js";
import { dateText, rulesWords } from "../history/headings.js";
import { findGame } from "../history/store.js";
import { t as historyTexts } from "../history/texts.js";
import { tokenFor } from "../table/memory.js";
import { stayAtTable } from "../table/staying.js";
import { loadReview } from "./loading.js";
import { createReviewer } from "./reviewer.js";
import { ruleChanges } from "./rule-changes.js";
import { t } from "./texts.js";

/** @import { Review, ReviewPart } from "../advice/interface.js" */
/** @import { Words } from "../core/catalogue.js" */
/** @import { Visit } from "../core/router.js" */
/** @import { StoredGame } from "../history/format.js" */

useStyles(import.meta.url, "review.css");

/** A game this fresh probably still has its table, with people waiting for the next one. */
const TABLE_LINK_MS = 12 * 3600 * 1000;
/** How long the page waits for a check, before it shows the game without one. */
const CHECK_MS = 1500;

/** @param {Visit} visit */
export async function render(visit) {
  const kept = await findGame(visit.params.id);
  const toHistory = h(
    "a",
    { class: "button", href: "/history" },
    icon("log"),
    historyTexts("title"),
  );
  if (!kept) {
    const card = [h("h1", null, t("missing")), h("p", null, t("missing.about")), toHistory];
    return shell(t("missing"), h("div", { class: "card stack" }, card));
  }
  const [game, part, catalogue] = await Promise.all([
    soonChecked(kept),
    loadPart(kept.family, "review").catch(scriptWasLost),
    wordedRuleSets().catch(() => []),
  ]);
  const { name, houseRules } = rulesWords(game, catalogue);
  const title = t(part ? "title" : "result");
  const facts = [name, ...houseRules, dateText(game)].filter(Boolean).join(" · ");
  const words = catalogue.find((rules) => rules.name === game.rules)?.words;
  const isFresh = Date.now() - game.finished_at < TABLE_LINK_MS;
  const hasTable = game.seen && isFresh && tokenFor(game.record.table);
  const check = liveCheck(game, visit.signal);
  const toTable = { class: "button quiet", href: `/t/${game.record.table}` };
  const about = { class: "button", href: `/advice?rules=${game.rules}` };
  return shell(
    title,
    [
      hasTable && stayAtTable(game.record.table, visit.signal),
      h(
        "div",
        { class: "review-top" },
        h("h1", null, title),
        hasTable && h("a", toTable, icon("back"), t("to_table")),
        h("p", { class: "hint" }, facts),
      ),
      check.warning,
      part ? reviewWhenReady(game, part, words, visit) : resultCard(game, words),
      h(
        "div",
        { class: "row review-links" },
        check.button,
        part && h("a", about, icon("info"), t("about")),
        toHistory,
      ),
    ],
    { wide: Boolean(part) },
  );
}

/**
 * @param {StoredGame} game
 * @returns {Promise<StoredGame>}
 */
function soonChecked(game) {
  const checked = checkGame(game).then(
    (outcome) => outcome.game,
    () => game,
  );
  return Promise.race([checked, new Promise((done) => setTimeout(done, CHECK_MS, game))]);
}

/**
 * Anything but a yes is said at the top.
 * @param {StoredGame} game
 * @param {AbortSignal} signal
 */
function liveCheck(game, signal) {
  const [warning, button] = [0, 1].map(() => h("div", { class: "review-check" }));
  /** @param {StoredGame} checked */
  function draw(checked) {
    fill(warning, !counts(checked) && verdictCard(checked));
    fill(button, checkButton(checked));
  }
  draw(game);
  if (isUnchecked(game)) checkPatiently(game, signal).then(draw, () => {});
  return { warning, button };
}

/**
 * @param {StoredGame} game
 * @param {Words | undefined} words
 */
function resultCard({ players, record }, words) {
  const rows = [...players]
    .sort((one, other) => one.place - other.place)
    .map(({ name, place, total }) => [`${place}. ${name}`, formatNumber(total)]);
  const table = figureTable([t("player"), t("outcome")], rows);
  return topic(t("everyone"), table, ruleChanges(words, record, null));
}

/**
 * @param {StoredGame} game
 * @param {ReviewPart} part
 * @param {Words | undefined} words
 * @param {Visit} visit
 */
function reviewWhenReady(game, part, words, { query, signal }) {
  const content = h("div", null, resultCard(game, words));
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  /** @param {Review} review */
  function draw(review) {
    if (signal.aborted) return;
    shown.abort();
    shown = new AbortController();
    const changes = ruleChanges(words, game.record, review);
    const visit = { ownSeat: game.seats[0] ?? 0, changes, query, signal: shown.signal };
    fill(content, createReviewer(review, part, visit));
  }

  return [loadReview(game, part, draw, signal), content];
}
