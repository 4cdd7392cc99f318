/** The guard's verdicts on the position at the table. They follow each view, unasked. */

import { reloadOnceReachable } from "../core/upgrade.js";
import { hasPart, loadPart } from "./families.js";
import { ownAdvisedPlayers, ownPlayerOnTurn } from "./seats.js";

/** @import { Question } from "../core/dialog.js" */
/** @import { Table, TableEvents, View } from "../table/interface.js" */
/** @import { GuardPart } from "./interface.js" */

/** With no verdicts by then, the guard is out until some come. */
const PATIENCE_MS = 1000;

/** @param {View} view */
export function isGuarded(view) {
  const hasChoice = view.legal.some((move) => move !== "roll");
  return hasChoice && Boolean(ownPlayerOnTurn(view)?.advice_level) && hasPart(view.family, "guard");
}

export class Verdicts {
  isOut = false;
  /** @type {Record<string, unknown> | null} */
  #questions = null;
  /** @type {{ family: string, part: GuardPart | null }} */
  #words = { family: "", part: null };
  #position = "";
  /** @type {(() => void)[]} */
  #waiting = [];
  #timer = 0;
  #table;
  #onChange;

  /**
   * @param {Table} table
   * @param {() => void} onChange the guard has gone out, or come back
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
    table.on("view", ({ view }) => this.#follow(view));
    table.on("guard", (message) => this.#hear(message));
    table.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /**
   * @param {string} move
   * @returns {Promise<Question | null | "out">}
   */
  async about(move) {
    if (!this.isOut && !this.#isReady()) {
      await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
    }
    const { part } = this.#words;
    if (!this.#questions || !part) return "out";
    const question = this.#questions[move];
    return question ? part.guardQuestion(question, this.#table.view) : null;
  }

  #isReady() {
    return Boolean(this.#questions && this.#words.part);
  }

  /** @param {View} view */
  #follow(view) {
    this.#fetchWords(view);
    // Someone's arrival raises the version, and leaves the verdicts as good as they were.
    const position = JSON.stringify([
      view.game,
      view.settings,
      ownPlayerOnTurn(view)?.advice_level,
    ]);
    if (position === this.#position) return;
    this.#position = position;
    this.#questions = null;
    this.#settle(this.isOut);
    if (isGuarded(view)) this.#timer = setTimeout(() => this.#settle(true), PATIENCE_MS);
  }

  /** @param {TableEvents["guard"]} message */
  #hear({ questions }) {
    this.#questions = questions ?? this.#questions;
    if (this.#isReady() || !this.#questions) this.#settle(!this.#isReady());
  }

  /**
   * Ahead of the first move, when there may no longer be a network.
   * @param {View} view
   */
  async #fetchWords(view) {
    if (this.#words.family === view.family || ownAdvisedPlayers(view).length === 0) return;
    const words = { family: view.family, part: /** @type {GuardPart | null} */ (null) };
    this.#words = words;
    words.part = await loadPart(view.family, "guard").catch(() => {
      reloadOnceReachable();
      return null;
    });
    if (this.#isReady()) this.#settle(false);
  }

  /** @param {boolean} isOut */
  #settle(isOut) {
    clearTimeout(this.#timer);
    for (const resume of this.#waiting.splice(0)) resume();
    if (isOut === this.isOut) return;
    this.isOut = isOut;
    this.#onChange();
  }
}
