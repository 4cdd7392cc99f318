/** What the player asks of the table: how it waits for its answer, and how a refusal is told. */

import { ApiError, randomHex } from "../core/api.js";
import { ask, tell } from "../core/dialog.js";
import { errorText } from "../core/errors.js";
import { clearErrorToasts, toast } from "../core/toast.js";
import { t } from "./texts.js";
import {
  forgetMove,
  hasUnansweredChange,
  keepMove,
  noteChange,
  unansweredMove,
} from "./unanswered.js";

/** @import { Question } from "../core/dialog.js" */
/** @import { Table } from "./interface.js" */
/** @import { LiveTable } from "./table.js" */
/** @import { SentMove } from "./unanswered.js" */

/** How long an answer may take before the page says that it is waiting. */
const LAG_MS = 600;

export class Sender {
  #isMoving = false;
  #hasMoveWaited = false;
  /** @type {Set<{ kind: "move" | "change" }>} */
  #overdue = new Set();
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** What is still unanswered, once that has lasted long enough to say. */
  get late() {
    return [...this.#overdue].at(0)?.kind ?? null;
  }

  /** A move rests on the board as it was. Other commands may follow each other while that is quick. */
  get isFrozen() {
    return this.#isMoving || this.late !== null;
  }

  /** @type {Table["request"]} */
  request = async (command, fields) => {
    const table = this.#table;
    /** @type {{ kind: "move" | "change" }} */
    const wait = { kind: command === "move" ? "move" : "change" };
    const showWait = () => {
      this.#overdue.add(wait);
      this.#hasMoveWaited ||= wait.kind === "move";
      this.#showOverdue();
    };
    const isReachable = table.connectionState === "online" && navigator.onLine;
    const timer = setTimeout(showWait, isReachable ? LAG_MS : 0);
    try {
      await table.requestQuietly(command, fields);
      clearErrorToasts();
    } finally {
      clearTimeout(timer);
      if (this.#overdue.delete(wait)) this.#showOverdue();
    }
  };

  /** @type {Table["command"]} */
  command = (command, fields) =>
    this.request(command, fields).then(
      () => true,
      (error) => this.#tellOfRefusal(error, false),
    );

  /** @type {Table["play"]} */
  play = (move, question) =>
    this.#moving(async () => {
      const { stale } = this.#table.position;
      if (!(await this.#confirm(move, question, stale)) || stale.aborted) return false;
      await this.#send(this.#asOfNow(move));
      return true;
    });

  /** Takes up what was still waiting when the table was last left. */
  resume() {
    const { code } = this.#table.view;
    if (hasUnansweredChange(code) && this.late === null) {
      const notice = tell(t("lost.change"), t("lost.change.about"));
      notice.addEventListener("close", () => noteChange(code, false));
    }
    const sent = unansweredMove(code);
    if (!sent) return;
    this.#moving(async () => {
      this.#hasMoveWaited = true;
      await this.#send(sent);
      return true;
    });
  }

  #showOverdue() {
    const isChanging = [...this.#overdue].some(({ kind }) => kind === "change");
    noteChange(this.#table.view.code, isChanging);
    this.#table.emit("lag", null);
  }

  /** @param {() => Promise<boolean>} makeMove */
  async #moving(makeMove) {
    if (this.#isMoving) return false;
    this.#isMoving = true;
    this.#hasMoveWaited = false;
    this.#table.emit("lag", null);
    try {
      return await makeMove();
    } catch (error) {
      return this.#tellOfRefusal(error, this.#hasMoveWaited);
    } finally {
      this.#isMoving = false;
      this.#table.emit("lag", null);
    }
  }

  /**
   * A move gets one question at most.
   * @param {string} move
   * @param {Question | undefined} question
   * @param {AbortSignal} stale
   */
  async #confirm(move, question, stale) {
    for (const guard of move === "start" ? [] : this.#table.guards) {
      const verdict = await guard(move, stale, question);
      if (verdict !== "silent") return verdict === "confirmed";
    }
    return !question || (!stale.aborted && ask(question, stale));
  }

  /**
   * @param {string} move
   * @returns {SentMove}
   */
  #asOfNow(move) {
    const { view, position } = this.#table;
    return {
      code: view.code,
      id: randomHex(8),
      move,
      version: view.version,
      position: position.text,
    };
  }

  /**
   * @param {SentMove} sent
   * @returns {Promise<void>}
   */
  async #send(sent) {
    const { id, move, version, position } = sent;
    keepMove(sent);
    try {
      await this.request("move", { id, move, version });
    } catch (error) {
      // Someone's arrival raises the version too, and is no reason to lose a tap.
      const overtaken = error instanceof ApiError && error.code === "stale_version";
      if (!overtaken || position !== this.#table.position.text) throw error;
      await this.#send(this.#asOfNow(move));
    } finally {
      forgetMove(id);
    }
  }

  /**
   * @param {unknown} error
   * @param {boolean} mayBeMissed whoever has had to wait may be looking elsewhere
   */
  #tellOfRefusal(error, mayBeMissed) {
    const reason = errorText(error, this.#table.ruleSet().words.t);
    if (mayBeMissed) tell(t("lost"), `${reason} ${t("lost.about")}`);
    else toast(reason, "error");
    this.#table.emit("refused", null);
    return false;
  }
}
