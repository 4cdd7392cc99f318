/** /history: the games that this device has kept. */

import { topic } from "../advice/article.js";
import { askPatiently } from "../advice/waiting.js";
import { wordedRuleSets } from "../core/catalogue.js";
import { ask } from "../core/dialog.js";
import { h, refill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { shell } from "../core/shell.js";
import { useStyles } from "../core/styles.js";
import { toast } from "../core/toast.js";
import { verdictTag } from "../fairness/verdict.js";
import { UNITS } from "../review/units.js";
import { collectAwaited } from "./awaited.js";
import { personalBests } from "./bests.js";
import { checkWaitingGames } from "./checking.js";
import { exportHistory } from "./file.js";
import { createFileDesk } from "./file-desk.js";
import { counts } from "./format.js";
import { dateText, rulesWords, standings } from "./headings.js";
import { progressCard } from "./progress.js";
import { reviewWaitingGames } from "./reviews.js";
import { deleteGames, listGames } from "./store.js";
import { t } from "./texts.js";

/** @import { GameSummary } from "./format.js" */

useStyles(import.meta.url, "history.css");

const GAMES_AT_A_TIME = 20;
const CATCH_UP_MS = 800;

/** @param {import("../core/router.js").Visit} visit */
export async function render({ signal }) {
  const catalogue = await wordedRuleSets().catch(() => []);
  const lists = h("div", { class: "stack history" });
  const desk = createFileDesk(catalogue, drawCaughtUp);
  const allButtons = h("div", { class: "row history-actions" });
  /** @type {string[]} the tables at which a game of this device's is not over */
  let running = [];
  let listed = GAMES_AT_A_TIME;

  async function draw() {
    const { games, fault } = await listGames();
    const bests = [...(await personalBests(games)).values()];
    const more = { class: "button quiet", "data-key": "more", onclick: showMore };
    const gameList = { class: "list kept-games", "aria-label": t("games") };
    refill(lists, [games, fault, listed, running], () => [
      fault && h("p", { class: "notice error" }, t(`fault.${fault}`)),
      running.map((code) => h("p", { class: "notice" }, t("awaited", { code }))),
      games.length === 0 && emptyCard(),
      bests.length > 0 && topic(t("bests"), h("ul", { class: "list" }, bests.map(bestRow))),
      progressCard(games, (game) => rulesWords(game, catalogue).name),
      games.length > 0 &&
        topic(
          t("games"),
          h("ul", gameList, games.slice(0, listed).map(gameRow)),
          games.length > listed && h("button", more, t("more")),
        ),
    ]);
    const ids = games.map(({ id }) => id);
    allButtons.hidden = ids.length === 0;
    refill(allButtons, ids, () => [
      h("button", { class: "button", onclick: exportHistory }, icon("download"), t("export")),
      h(
        "button",
        { class: "button danger", onclick: () => remove(ids, "delete_all") },
        t("delete_all"),
      ),
    ]);
  }

  function showMore() {
    listed += GAMES_AT_A_TIME;
    draw();
  }

  /**
   * @param {string[]} ids
   * @param {"delete" | "delete_all"} key
   */
  async function remove(ids, key) {
    const question = { title: t(`${key}.ask`), body: t("delete.final"), yes: t(key), danger: true };
    if (!(await ask(question))) return;
    await deleteGames(ids).catch(() => toast(t("delete.failed"), "error"));
    desk.clear();
    await draw();
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  /** @param {import("./bests.js").Best} best */
  function bestRow({ game, seat, text }) {
    const { name, houseRules } = rulesWords(game, catalogue);
    const notes = [...houseRules, game.players[seat].name, dateText(game, { dateStyle: "medium" })];
    return h(
      "li",
      null,
      gameLink(game, name, [notes], h("strong", { class: "best-result" }, text), verdictTag(game)),
    );
  }

  /** @param {GameSummary} game */
  function gameRow(game) {
    const { name } = rulesWords(game, catalogue);
    const lines = [standings(game), [dateText(game), ownLoss(game)]];
    if (counts(game) && game.seats.some((seat) => game.helped?.includes(seat))) {
      lines.push([t("helped")]);
    }
    const label = `${t("delete")}: ${name}, ${dateText(game)}`;
    const bin = {
      class: "icon-button",
      "aria-label": label,
      onclick: () => remove([game.id], "delete"),
    };
    return h(
      "li",
      null,
      gameLink(game, name, lines, null, verdictTag(game)),
      h("button", bin, icon("bin")),
    );
  }

  /** Fetches missed games, and checks and reviews those that wait for it. */
  async function catchUp() {
    running = await collectAwaited();
    await askPatiently(checkWaitingGames, draw, signal).catch(() => {});
    await desk.showLateChecks();
    await draw();
    reviewWaitingGames().then(draw, () => {});
  }

  /** It is mostly done in a moment, and then the list need not change under the reader. */
  async function drawCaughtUp() {
    await Promise.race([catchUp(), new Promise((done) => setTimeout(done, CATCH_UP_MS))]);
    await draw();
  }

  await drawCaughtUp();
  return shell(t("title"), [
    h("h1", null, t("title")),
    desk.element,
    lists,
    topic(t("keeping"), t("keeping.about"), allButtons),
  ]);
}

function emptyCard() {
  return topic(
    t("empty"),
    t("empty.about"),
    h("a", { class: "button primary", href: "/" }, t("play")),
  );
}

/**
 * @param {GameSummary} game
 * @param {string} title
 * @param {string[][]} lines
 * @param {import("../core/dom.js").Child} aside
 * @param {import("../core/dom.js").Child} [tag]
 */
function gameLink(game, title, lines, aside, tag) {
  const notes = lines.map((line) => h("span", { class: "hint" }, line.filter(Boolean).join(" · ")));
  const text = h("span", { class: "list-text" }, h("strong", null, title), tag, notes);
  return h("a", { class: "list-row", href: `/review/${game.id}` }, text, aside);
}

/** @param {GameSummary} game */
function ownLoss(game) {
  const { losses, seats } = game;
  const loss = losses?.bySeat[seats[0]] ?? null;
  if (!losses || loss === null || seats.length !== 1 || !counts(game)) return "";
  return t("loss", { loss: UNITS[losses.unit].amount(loss) });
}
