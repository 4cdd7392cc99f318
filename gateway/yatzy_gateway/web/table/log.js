/** The table's log, newest first. It is fetched once it is looked at, and again after a gap. */

import { openDialog } from "../core/dialog.js";
import { h, refill } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { language } from "../core/i18n.js";
import { t as common } from "../core/texts.js";
import { logLine } from "./log-lines.js";
import { t } from "./texts.js";

/** @typedef {import("./interface.js").LogEntry} LogEntry */

/** Where the style sheet has room for the log beside the board. */
const WIDE = matchMedia("(min-width: 1180px) and (min-height: 560px)");

export class Log {
  /** @type {LogEntry[]} oldest first, and without a gap up to `#version` */
  #entries = [];
  #version = -1;
  #more = true;
  /** How many games back the reader wants to see. */
  #games = 1;
  #fetching = false;
  /** @type {unknown} */
  #failure = null;
  /** @type {WeakMap<LogEntry, HTMLElement | null>} */
  #items = new WeakMap();
  #list = h("ol", { class: "list", reversed: true });
  #problem = h("div", { class: "stack" });
  #older = h("button", { class: "button", onclick: () => this.#showOlder() }, t("log.older"));
  #content = h("div", { class: "log stack" }, this.#problem, this.#list, this.#older);
  #aside = h("section", { class: "log-aside paper", "aria-label": t("log"), tabindex: 0 });
  #inDialog = false;
  #table;

  /** @param {import("./table.js").LiveTable} table */
  constructor(table) {
    this.#table = table;
    table.on("view", ({ view, entries }) => {
      // A view without entries may stand for an event whose entries this page never got.
      if (view.version === this.#version + 1 && entries.length && !this.#fetching) {
        this.#entries.push(...entries);
        this.#version = view.version;
      }
      this.#update();
    });
    WIDE.addEventListener("change", () => this.#update(), { signal: table.signal });
  }

  /**
   * @param {LogEntry} entry
   * @param {string} [rules] in force at the time
   */
  line(entry, rules) {
    return logLine(entry, this.#table.ruleSet(entry.rules ?? rules), this.#table.view);
  }

  besideBoard() {
    this.#aside.append(h("h2", null, t("log")), this.#content);
    this.#update();
    return this.#aside;
  }

  open() {
    this.#inDialog = true;
    openDialog(t("log"), this.#content).addEventListener("close", () => {
      this.#inDialog = false;
      this.#aside.append(this.#content);
    });
    this.#update();
  }

  #update() {
    const seen = this.#inDialog || (WIDE.matches && this.#table.view.phase !== "waiting");
    if (!seen || this.#fetching) return;
    this.#draw();
    if (this.#version < this.#table.view.version || this.#wantsOlder()) this.#fetch();
  }

  #wantsOlder() {
    return this.#more && this.#entries.filter(startsGame).length < this.#games;
  }

  async #fetch() {
    this.#fetching = true;
    this.#failure = null;
    try {
      const { version } = this.#table.view;
      if (this.#entries.length) await this.#fetchNewer();
      while (this.#wantsOlder()) await this.#fetchOlder();
      this.#version = Math.max(version, this.#entries.at(-1)?.version ?? 0);
    } catch (error) {
      this.#failure = error;
    }
    this.#fetching = false;
    if (this.#failure) this.#draw();
    else this.#update();
  }

  async #fetchNewer() {
    for (let more = true; more; ) {
      const page = await this.#table.api(`/log?after=${this.#entries.at(-1)?.version}`);
      this.#entries.push(...page.entries);
      more = page.more && page.entries.length > 0;
    }
  }

  async #fetchOlder() {
    const oldest = this.#entries.at(0);
    const page = await this.#table.api(oldest ? `/log?before=${oldest.version}` : "/log");
    this.#entries.unshift(...page.entries);
    this.#more = page.more && page.entries.length > 0;
  }

  #draw() {
    // What comes before the first start that is here cannot be worded: its game is unknown.
    const first = this.#more ? Math.max(this.#entries.findIndex(startsGame), 0) : 0;
    /** @type {string | undefined} */
    let rules;
    const items = this.#entries.slice(first).flatMap((entry) => {
      rules = entry.rules ?? rules;
      if (!this.#items.has(entry)) this.#items.set(entry, item(entry, this.line(entry, rules)));
      return this.#items.get(entry) ?? [];
    });
    // Lines are added and never replaced, so that a reader who has scrolled down stays in place.
    for (const [index, line] of items.entries()) {
      if (!line.parentNode) this.#list.insertBefore(line, items[index - 1] ?? null);
    }
    refill(this.#problem, this.#failure !== null, () => [
      this.#failure !== null && [
        h("p", { class: "notice error" }, errorText(this.#failure)),
        h("button", { class: "button", onclick: () => this.#update() }, common("retry")),
      ],
    ]);
    this.#problem.hidden = this.#failure === null;
    this.#older.hidden = !this.#more || !items.length;
  }

  #showOlder() {
    this.#games = this.#entries.filter(startsGame).length + 1;
    this.#update();
  }
}

/** @param {LogEntry} entry */
function startsGame(entry) {
  return entry.kind === "game_started";
}

/**
 * @param {LogEntry} entry
 * @param {string | null} line
 */
function item({ at, seat }, line) {
  if (!line) return null;
  const moment = new Date(at);
  const time = moment.toLocaleTimeString(language(), {
    hour: "2-digit",
    minute: "2-digit",
    hour12: false,
  });
  return h(
    "li",
    { class: seat === undefined ? "table-event" : null },
    h("time", { datetime: moment.toISOString() }, time),
    h("span", null, line),
  );
}
