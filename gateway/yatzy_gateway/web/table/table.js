/** The table as the rest of the page knows it: the latest view, its events, and what can be sent. */

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { toast } from "../core/toast.js";
import { followBuild, reloadUnlessJustDone } from "../core/upgrade.js";
import { Connection } from "./connection.js";
import { Sender } from "./sender.js";
import { t } from "./texts.js";

/** @typedef {import("./interface.js").Table} Table */
/** @typedef {import("./interface.js").TableEvents} TableEvents */
/** @typedef {import("./interface.js").View} View */
/** @typedef {import("../core/catalogue.js").WordedRuleSet} WordedRuleSet */

/** @implements {Table} */
export class LiveTable {
  /** Nothing is drawn or attached before the first one has come. */
  view = /** @type {View} */ (/** @type {unknown} */ (null));
  /** @type {import("./connection.js").ConnectionState} */
  connectionState = "connecting";
  /** @type {number[] | null} the connected members; null until the server has said */
  present = null;
  /** @type {TableEvents["best"]} */
  best = null;
  /** @type {TableEvents["caution"]} */
  caution = null;
  wasPlayedFor = false;
  storageFull = false;
  /** What to add to this device's clock to get the server's. */
  clockOffset = 0;
  /** @type {import("./interface.js").Guard[]} */
  guards = [];
  /** @type {import("./interface.js").MenuItem[]} */
  menu = [];
  slots = {
    advice: h("section", { class: "advice-slot paper", "aria-label": t("advice"), hidden: true }),
    result: h("div", { class: "result-slot" }),
  };

  #events = new EventTarget();
  #sender = new Sender(this);
  #position = { text: "", life: new AbortController() };
  /**
   * The latest of each, which can arrive before whoever shows them has been fetched.
   * @type {Map<"advice" | "guard" | "gesture", any>}
   */
  #passing = new Map();
  #delayShown = false;
  #code;
  #token;
  #connection;

  /**
   * @param {object} seat
   * @param {string} seat.code
   * @param {string} seat.token
   * @param {WordedRuleSet[]} seat.catalogue
   * @param {AbortSignal} seat.signal
   * @param {(error: import("../core/api.js").ApiError) => void} seat.onEnd
   */
  constructor({ code, token, catalogue, signal, onEnd }) {
    this.#code = code;
    this.#token = token;
    this.catalogue = catalogue;
    this.signal = signal;
    this.#connection = new Connection(code, token, {
      onMessage: (message) => this.#receive(message),
      onState: (state) => {
        this.connectionState = state;
        this.emit("connection", state);
      },
      onDelay: (error) => {
        if (!this.#delayShown) toast(t("delayed", { reason: errorText(error) }));
        this.#delayShown = true;
      },
      onEnd,
    });
    signal.addEventListener("abort", () => this.#connection.close());
    this.on("best", (best) => {
      this.best = best;
    });
    this.on("caution", (caution) => {
      this.caution = caution;
    });
    this.on("played-for", (was) => {
      this.wasPlayedFor = was;
    });
  }

  get late() {
    return this.#sender.late;
  }

  get isFrozen() {
    return this.#sender.isFrozen;
  }

  /** The game as it stands. `stale` is aborted when it moves on, which a new version need not mean. */
  get position() {
    return { text: this.#position.text, stale: this.#position.life.signal };
  }

  /** @param {string} [name] the table's own by default */
  ruleSet(name = this.view.rules) {
    const found = this.catalogue.find((rules) => rules.name === name);
    if (!found) throw new Error(`the page has no words for ${name}`);
    return found;
  }

  /**
   * @template {keyof TableEvents} Name
   * @param {Name} name
   * @param {(detail: TableEvents[Name]) => void} listener
   * @param {AbortSignal} [signal]
   */
  on = (name, listener, signal = this.signal) => {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(name, hear, { signal });
  };

  /** @type {Table["emit"]} */
  emit = (name, detail) => {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  };

  /**
   * The board goes first, so that what the others mark on it is not drawn over.
   * @param {import("./interface.js").LogEntry[]} [entries]
   */
  redraw(entries = []) {
    this.emit("draw", entries);
    this.emit("view", { view: this.view, entries });
    for (const [type, message] of this.#passing) {
      if (message.version === this.view.version) this.emit(type, message);
    }
  }

  /** @type {Table["api"]} */
  api = (path, options) => api(`/tables/${this.#code}${path}`, { token: this.#token, ...options });

  /** @type {Table["gesture"]} */
  gesture = (picked) => {
    this.#passing.delete("gesture");
    this.#connection.send({ type: "gesture", version: this.view.version, picked });
  };

  /** @type {Table["requestQuietly"]} */
  requestQuietly = async (command, fields) => {
    try {
      await this.#connection.command({ command, ...fields });
    } finally {
      this.#delayShown = false;
    }
  };

  request = this.#sender.request;
  command = this.#sender.command;
  play = this.#sender.play;
  resume = () => this.#sender.resume();

  /** @param {boolean} isFull */
  #showStorage(isFull) {
    if (isFull === this.storageFull) return;
    this.storageFull = isFull;
    toast(t(isFull ? "storage.full" : "storage.room"));
    this.emit("lag", null);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "view") {
      this.#takeView(message);
    } else if (message.type === "heartbeat") {
      this.#showStorage(Boolean(message.storage_full));
    } else if (message.type === "presence") {
      this.present = message.members;
      this.emit("presence", message.members);
    } else if (["advice", "guard", "gesture"].includes(message.type)) {
      if (message.version !== this.view?.version) return;
      this.#passing.set(message.type, message);
      this.emit(message.type, message);
    }
  }

  /** @param {{ view: View, log?: import("./interface.js").LogEntry[], now: number, build: string }} message */
  #takeView({ view, log = [], now, build }) {
    // The last view of someone who has left; the socket closes next, and says why.
    if (!view.you) return;
    followBuild(build);
    // The game's words were lost on the way, and browsers remember a failed import.
    if (!this.catalogue.some(({ name }) => name === view.rules)) return reloadUnlessJustDone();
    const text = JSON.stringify([view.game_number, view.phase, view.rules, view.game]);
    if (text !== this.#position.text) {
      this.#position.life.abort();
      this.#position = { text, life: new AbortController() };
    }
    if (view.version < this.view?.version) {
      toast(t("set_back"));
      this.emit("set-back", view);
    }
    if (view.version > this.view?.version) this.#showStorage(false);
    this.view = view;
    this.clockOffset = now - Date.now();
    this.redraw(log);
  }
}
