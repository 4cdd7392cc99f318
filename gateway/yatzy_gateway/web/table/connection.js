/** The socket to a table. It resends until acknowledged, notices sleep, and resyncs after a gap. */

import { ApiError, isServerUp, randomHex } from "../core/api.js";
import { language } from "../core/i18n.js";

const TICK_MS = 1000;
/** The server's heartbeat comes every 10 seconds, so this is two of them missed. */
const QUIET_MS = 25_000;
const ANSWER_MS = 6000;
/** iOS ends a sleeping page's socket without telling it, so one that has slept gets less. */
const ANSWER_AFTER_SLEEP_MS = 1500;
const LONGEST_PAUSE_MS = 4000;
const REFUSED_FOR_GOOD = [4401, 4403, 4404, 4413, 4422];
const TOO_MANY_TABS = 4409;
/** The server could not read a message, and so cannot name the command that it refuses. */
const UNREADABLE = [413, 422];

/** @typedef {"connecting" | "online" | "reconnecting" | "paused"} ConnectionState */
/**
 * @typedef {object} Listeners
 * @property {(message: any) => void} onMessage all but the answers to commands
 * @property {(state: ConnectionState) => void} onState
 * @property {(error: ApiError) => void} onDelay a command has to wait, and will be sent again
 * @property {(error: ApiError) => void} onEnd the table will not have us, so there is no retry
 */
/**
 * @typedef {object} Command
 * @property {{ id: string }} message
 * @property {(error?: ApiError) => void} settle
 * @property {number} dueAt when to send it, for the first time or again
 * @property {{ version: number, error?: ApiError }} [answer] kept until the view is that far
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {ConnectionState} */
  #state = "connecting";
  /** @type {Command[]} sent one at a time, so that a retry cannot overtake */
  #queue = [];
  /** @type {ApiError | null} */
  #refusal = null;
  #version = -1;
  #failures = 0;
  #heardAt = 0;
  #askedAt = 0;
  #retry = 0;
  /** @type {AbortController | null} */
  #probing = null;
  #ended = new AbortController();
  #url;
  #token;
  #listeners;

  /**
   * @param {string} code
   * @param {string} token
   * @param {Listeners} listeners
   */
  constructor(code, token, listeners) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/api/v1/tables/${code}/socket`;
    this.#token = token;
    this.#listeners = listeners;
    const { signal } = this.#ended;
    const wake = () => !document.hidden && this.#wake();
    for (const event of ["online", "pageshow", "focus"]) addEventListener(event, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("offline", () => this.#ask(), { signal });
    let tickedAt = Date.now();
    const ticker = setInterval(() => {
      // Timers stand still while a phone sleeps, and the wall clock does not.
      if (Date.now() - tickedAt > 5 * TICK_MS) wake();
      tickedAt = Date.now();
      this.#tick();
    }, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
    this.#open();
  }

  /**
   * @param {object} command
   * @returns {Promise<void>} settles once a view shows the outcome; rejects with an ApiError
   */
  command(command) {
    return new Promise((resolve, reject) => {
      const message = { type: "command", id: randomHex(8), ...command };
      this.#queue.push({
        message,
        dueAt: 0,
        settle: (error) => (error ? reject(error) : resolve()),
      });
      this.#advance();
    });
  }

  /** @param {object} message of no lasting worth: it is dropped when there is no connection */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#refusal = null;
    // Connecting takes several round trips, so it gets longer than an answer does.
    this.#askedAt = Date.now() + ANSWER_MS;
    const hello = { type: "hello", token: this.#token, language: language(), guard: true };
    socket.onopen = () => this.send(hello);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
  }

  /** After failed handshakes Firefox holds each new one back for up to a minute, but no fetch. */
  async #reopen() {
    this.#drop();
    const probing = new AbortController();
    this.#probing = probing;
    this.#retry = setTimeout(() => this.#lost(), 2 * ANSWER_MS);
    const isUp = await isServerUp(probing.signal);
    if (probing.signal.aborted) return;
    if (isUp) this.#open();
    else this.#lost();
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#probing?.abort();
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {number} [closeCode] */
  #lost(closeCode = 0) {
    this.#drop();
    if (REFUSED_FOR_GOOD.includes(closeCode)) {
      this.close();
      this.#listeners.onEnd(this.#refusal ?? new ApiError({ code: "", status: closeCode - 4000 }));
    } else if (closeCode === TOO_MANY_TABS) {
      this.#become("paused");
    } else {
      this.#become("reconnecting");
      // The jitter keeps a restarted server from meeting all its pages at once.
      const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random());
      this.#retry = setTimeout(() => this.#reopen(), pause);
    }
  }

  #wake() {
    if (!this.#socket) return void this.#reopen();
    this.#ask();
    if (this.#state === "online" && Date.now() - this.#heardAt > QUIET_MS) {
      this.#askedAt = Math.min(this.#askedAt, Date.now() - ANSWER_MS + ANSWER_AFTER_SLEEP_MS);
    }
  }

  /** A dead socket can look open for minutes, and only an answer proves that it is not. */
  #ask(type = "ping") {
    this.#askedAt ||= Date.now();
    if (this.#state === "online") this.send({ type });
  }

  #tick() {
    if (!this.#socket) return;
    if (this.#askedAt && Date.now() - this.#askedAt > ANSWER_MS) return this.#lost();
    if (Date.now() - this.#heardAt > QUIET_MS) this.#ask();
    if (this.#queue.at(0)?.answer) this.#ask("refresh");
    this.#advance();
  }

  /** @param {any} message */
  #receive(message) {
    this.#heardAt = Date.now();
    this.#askedAt = 0;
    const command = this.#queue.at(0);
    if (message.id) {
      if (command && message.id === command.message.id) this.#answer(command, message);
    } else if (command?.dueAt && UNREADABLE.includes(message.status)) {
      this.#answer(command, message);
    } else if (message.type === "error") {
      this.#refusal = new ApiError(message);
    } else if (message.type === "heartbeat") {
      if (message.version > this.#version) this.#ask("refresh");
      this.#listeners.onMessage(message);
    } else if (message.type === "view") {
      this.#takeView(message);
    } else {
      this.#listeners.onMessage(message);
    }
    this.#advance();
  }

  /** @param {any} message */
  #takeView(message) {
    const { version } = message.view;
    const resuming = this.#state !== "online";
    if (version < this.#version && !resuming) return;
    const log = version > this.#version ? message.log : [];
    this.#version = version;
    this.#listeners.onMessage({ ...message, log });
    if (!resuming) return;
    this.#failures = 0;
    for (const command of this.#queue) command.dueAt = 0;
    this.#become("online");
  }

  /**
   * @param {Command} command
   * @param {any} message
   */
  #answer(command, message) {
    if (message.type === "done") {
      command.answer = { version: message.version };
      return;
    }
    const error = new ApiError(message);
    if ([429, 503].includes(error.status) && error.code !== "storage_full") {
      command.dueAt = Date.now() + 1000 * (error.details.retry_after ?? 1);
      this.#listeners.onDelay(error);
    } else {
      command.answer = {
        error,
        version: error.code === "stale_version" ? error.details.version : 0,
      };
    }
  }

  #advance() {
    const command = this.#queue.at(0);
    if (!command || this.#state !== "online") return;
    if (command.answer) {
      if (command.answer.version > this.#version) return;
      this.#queue.shift();
      command.settle(command.answer.error);
      this.#advance();
    } else if (command.dueAt <= Date.now()) {
      command.dueAt = Date.now() + ANSWER_MS;
      this.#askedAt ||= Date.now();
      this.send(command.message);
    }
  }

  /** @param {ConnectionState} state */
  #become(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#listeners.onState(state);
  }
}
