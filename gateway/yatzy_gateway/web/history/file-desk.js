/** The buttons that import or check a file, and the answer right under them. */

import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { icon } from "../core/icons.js";
import { t as checkTexts } from "../fairness/texts.js";
import { findingLists, verdictCard, verdictOf } from "../fairness/verdict.js";
import { isUnchecked } from "./checking.js";
import { counts } from "./format.js";
import { dateText, rulesWords, standings } from "./headings.js";
import { findGame } from "./store.js";
import { t } from "./texts.js";
import { checkFile, importFile, preferVersion } from "./transfer.js";

/** @import { WordedRuleSet } from "../core/catalogue.js" */
/** @import { Arrival, Fate } from "./versions.js" */

const MOST_CARDS = 5;

/**
 * @param {WordedRuleSet[]} catalogue
 * @param {() => Promise<void>} onChange resolves once the page shows what is stored
 */
export function createFileDesk(catalogue, onChange) {
  const answer = h("div", { class: "stack file-answer", role: "status" });
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  let keeps = false;
  /** @type {Arrival[]} the import that is shown, if some of it had no check yet */
  let pending = [];

  /** @param {import("../core/dom.js").Child} content */
  function show(content) {
    fill(answer, content);
    answer.ariaBusy = "false";
    scrollTo(0, 0);
  }

  /** @type {(number: number, all: number) => void} */
  const showProgress = (number, all) =>
    fill(answer, notice(all > 1 ? t("checking.game", { number, all }) : t("importing")));

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const isImport = keeps;
    answer.ariaBusy = "true";
    showProgress(1, 1);
    pending = [];
    try {
      const arrivals = await (isImport ? importFile : checkFile)(file, showProgress);
      if (isImport) await onChange();
      show(isImport ? imported(await withLateChecks(arrivals)) : checked(arrivals));
    } catch (error) {
      show(refused(error));
    }
    picker.value = "";
  });

  /** @param {Arrival[]} arrivals */
  async function withLateChecks(arrivals) {
    const latest = await Promise.all(
      arrivals.map(async ({ game, fate }) => ({
        game: (isWaiting({ game, fate }) && (await findGame(game.id))) || game,
        fate,
      })),
    );
    pending = latest.some(isWaiting) ? latest : [];
    return latest;
  }

  /**
   * @param {Arrival} arrival
   * @param {import("../core/dom.js").Child} more
   */
  function card({ game }, more) {
    const facts = [rulesWords(game, catalogue).name, ...standings(game), dateText(game)];
    return verdictCard(game, { subject: facts.filter(Boolean).join(" · "), more });
  }

  /** @param {Arrival[]} arrivals */
  function checked(arrivals) {
    const check = arrivals.length === 1 && arrivals[0].game.check;
    const sum = check
      ? card(arrivals[0], findingLists(check))
      : [doubts(arrivals, () => null), notice(passedCount(arrivals))];
    return [sum, notice(t("check.not_kept"))];
  }

  /** @param {Arrival[]} arrivals */
  function imported(arrivals) {
    /** @type {Fate[]} */
    const fates = ["added", "replaced", "known"];
    const tally = fates
      .map((fate) => ({ fate, count: arrivals.filter((each) => each.fate === fate).length }))
      .filter(({ count }) => count > 0)
      .map(({ fate, count }) => t(`imported.${fate}`, { count }));
    const sum = [...tally, ...(arrivals.length === 1 ? [] : [passedCount(arrivals)])].join(" ");
    return [doubts(arrivals, leftOut), sum !== "" && notice(sum)];
  }

  /**
   * The games that got no yes, the worst first.
   * @param {Arrival[]} arrivals
   * @param {(arrival: Arrival) => import("../core/dom.js").Child} more
   */
  function doubts(arrivals, more) {
    const gravity = (/** @type {Arrival} */ { game }) =>
      Number(verdictOf(game) === "failed") + Number(!counts(game));
    return arrivals
      .filter(({ game }) => verdictOf(game) !== "passed")
      .sort((one, other) => gravity(other) - gravity(one))
      .slice(0, MOST_CARDS)
      .map((arrival) => card(arrival, more(arrival)));
  }

  /** @param {Arrival} arrival */
  function leftOut({ game, fate }) {
    async function prefer() {
      const done = notice(t("imported.replaced", { count: 1 }));
      const told = await preferVersion(game).then(() => done, refused);
      await onChange();
      show(told);
    }
    const button = h("button", { class: "button", onclick: prefer }, t("import.prefer"));
    return (
      fate === "left_out" && [
        h("p", null, t("import.left_out")),
        verdictOf(game) === "disputed" && button,
      ]
    );
  }

  /** @type {(name: "import" | "check", symbol: "share" | "shield") => HTMLElement} */
  const button = (name, symbol) => {
    function onclick() {
      keeps = name === "import";
      picker.click();
    }
    return h("button", { class: "button", onclick }, icon(symbol), t(name));
  };
  const buttons = [button("import", "share"), button("check", "shield"), picker];
  return {
    element: [h("div", { class: "row history-actions" }, buttons), answer],
    clear() {
      pending = [];
      fill(answer);
    },
    async showLateChecks() {
      if (pending.length > 0) fill(answer, imported(await withLateChecks(pending)));
    },
  };
}

/** @param {Arrival} arrival */
function isWaiting({ game, fate }) {
  return fate !== "left_out" && isUnchecked(game);
}

/** @param {string} text */
function notice(text) {
  return h("p", { class: "notice" }, text);
}

/** @param {Arrival[]} arrivals */
function passedCount(arrivals) {
  const passed = arrivals.filter(({ game }) => counts(game)).length;
  return t("check.passed", { passed, all: arrivals.length });
}

/** @param {any} error */
function refused(error) {
  const game = error?.details?.game;
  const where = game ? `${t("import.game", { game })} ` : null;
  const cause = errorText(error, t, checkTexts);
  return h("p", { class: "notice error" }, where, cause, " ", t("import.unchanged"));
}
