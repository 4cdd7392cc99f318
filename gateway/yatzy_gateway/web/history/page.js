/** /history: the games that this device has kept. */

import { topic } from "../advice/article.js";
import { wordedRuleSets } from "../core/catalogue.js";
import { ask } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { shell } from "../core/shell.js";
import { useStyles } from "../core/styles.js";
import { toast } from "../core/toast.js";
import { UNITS } from "../review/units.js";
import { personalBests } from "./bests.js";
import { dateText, rulesWords } from "./headings.js";
import { progressCard } from "./progress.js";
import { deleteGames, listGames } from "./store.js";
import { t } from "./texts.js";
import { exportHistory, importFile } from "./transfer.js";

/** @import { GameSummary } from "./format.js" */

useStyles(import.meta.url, "history.css");

const GAMES_AT_A_TIME = 20;

export async function render() {
  const catalogue = await wordedRuleSets().catch(() => []);
  const lists = h("div", { class: "stack history" });
  const outcome = h("div", { class: "import-outcome", role: "status" });
  const allButtons = h("div", { style: { display: "contents" } });
  let listed = GAMES_AT_A_TIME;

  async function draw() {
    const { games, fault } = await listGames();
    const bests = [...(await personalBests(games)).values()];
    const more = { class: "button quiet", "data-key": "more", onclick: showMore };
    fill(
      lists,
      fault && h("p", { class: "notice error" }, t(`fault.${fault}`)),
      games.length === 0 && emptyCard(),
      bests.length > 0 && topic(t("bests"), h("ul", { class: "list" }, bests.map(bestRow))),
      progressCard(games, (game) => rulesWords(game, catalogue).name),
      games.length > 0 &&
        topic(
          t("games"),
          h("ul", { class: "list kept-games" }, games.slice(0, listed).map(gameRow)),
          games.length > listed && h("button", more, t("more")),
        ),
    );
    const ids = games.map(({ id }) => id);
    fill(
      allButtons,
      ids.length > 0 && [
        h("button", { class: "button", onclick: exportHistory }, icon("download"), t("export")),
        h(
          "button",
          { class: "button danger", onclick: () => remove(ids, "delete_all") },
          t("delete_all"),
        ),
      ],
    );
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
    fill(outcome);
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
      gameLink(game, name, [notes], h("strong", { class: "best-result" }, text)),
    );
  }

  /** @param {GameSummary} game */
  function gameRow(game) {
    const { name } = rulesWords(game, catalogue);
    const standings = [...game.players]
      .sort((one, other) => one.place - other.place)
      .map((player) => `${player.name}\u00a0${formatNumber(player.total)}`);
    const label = `${t("delete")}: ${name}, ${dateText(game)}`;
    const bin = {
      class: "icon-button",
      "aria-label": label,
      onclick: () => remove([game.id], "delete"),
    };
    return h(
      "li",
      null,
      gameLink(game, name, [standings, [dateText(game), ownLoss(game)]], null),
      h("button", bin, icon("bin")),
    );
  }

  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    outcome.ariaBusy = "true";
    fill(outcome, h("p", { class: "notice" }, t("importing")));
    const notice = await importFile(file).then(importedNotice, refusedNotice);
    picker.value = "";
    await draw();
    fill(outcome, notice);
    outcome.ariaBusy = "false";
    outcome.scrollIntoView({ block: "nearest" });
  });
  const importButton = { class: "button", onclick: () => picker.click() };

  await draw();
  return shell(t("title"), [
    h("h1", null, t("title")),
    lists,
    topic(
      t("keeping"),
      t("keeping.about"),
      h(
        "div",
        { class: "row history-actions" },
        h("button", importButton, icon("share"), t("import")),
        allButtons,
        picker,
      ),
      outcome,
    ),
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
 */
function gameLink(game, title, lines, aside) {
  const notes = lines.map((line) => h("span", { class: "hint" }, line.filter(Boolean).join(" · ")));
  const text = h("span", { class: "list-text" }, h("strong", null, title), notes);
  return h("a", { class: "list-row", href: `/review/${game.id}` }, text, aside);
}

/** @param {GameSummary} game */
function ownLoss({ losses, seats }) {
  if (!losses || seats.length !== 1) return "";
  return t("loss", { loss: UNITS[losses.unit].amount(losses.bySeat[seats[0]]) });
}

/** @param {{ added: number, known: number }} counts */
function importedNotice({ added, known }) {
  const already = known > 0 && t("imported.known", { count: known });
  return h("p", { class: "notice" }, t("imported", { count: added }), " ", already);
}

/** @param {any} error */
function refusedNotice(error) {
  const game = error?.details?.game;
  const where = game && `${t("import.game", { game })} `;
  return h("p", { class: "notice error" }, where, errorText(error, t), " ", t("import.unchanged"));
}
