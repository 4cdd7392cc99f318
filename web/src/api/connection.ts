/** The socket to a table. It resends until acknowledged, notices sleep, and resyncs after a gap. */

import { ApiError, isServerUp, randomHex } from "./http";
import { isLooking } from "./looking";
import type { Aiming, Api, ClientMessage, Command, ServerMessage } from "./types";

const TICK_MS = 1000;
/** The server's heartbeat comes every 10 seconds, so this is two of them missed. */
const QUIET_MS = 25_000;
const ANSWER_MS = 6000;
/** iOS ends a sleeping page's socket without telling it, so one that has slept gets less. */
const ANSWER_AFTER_SLEEP_MS = 1500;
const LONGEST_PAUSE_MS = 4000;
/** The store is electing a leader, or a link is being mended. The refusal costs the server little. */
const SOON_OVER = ["storage_unavailable", "unavailable"];
const QUICK_RETRY_MS = 250;
/** Enough for an election. In a longer outage the server's own wait holds. */
const QUICK_RETRIES = 40;
const REFUSED_FOR_GOOD = [4401, 4403, 4404, 4413, 4422];
const TOO_MANY_TABS = 4409;
/** The server could not read a message, and so cannot name the command that it refuses. */
const UNREADABLE = [413, 422];

export type ConnectionState = "connecting" | "online" | "reconnecting" | "paused";
type Answer = Api["DoneMessage"] | Api["ErrorMessage"];
export type News = Exclude<ServerMessage, Answer>;

export type Listeners = {
  onNews(news: News): void;
  onState(state: ConnectionState): void;
  /** A command has to wait, and will be sent again. */
  onDelay?(error: ApiError): void;
  /** The table will not have us, so there is no retry. */
  onEnd(error: ApiError): void;
};

type Queued = {
  message: Command & { type: "command"; id: string };
  settle(error?: ApiError): void;
  /** When to send it, for the first time or again. */
  dueAt: number;
  refusals: number;
  /** Kept until the view is that far. */
  answer?: { version: number; error?: ApiError };
};

export class Connection {
  #socket: WebSocket | null = null;
  #state: ConnectionState = "connecting";
  /** Sent one at a time, so that a retry cannot overtake. */
  #queue: Queued[] = [];
  #refusal: ApiError | null = null;
  #aiming: Aiming = {};
  #version = -1;
  #failures = 0;
  #heardAt = 0;
  #askedAt = 0;
  #retry = 0;
  #probing: AbortController | null = null;
  #ended = new AbortController();

  constructor(
    private readonly code: string,
    private readonly token: string,
    private readonly listeners: Listeners,
  ) {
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
    // In a ping, since a gateway of an earlier release would refuse a new kind of message.
    const stopTelling = isLooking.subscribe((looking) => this.send({ type: "ping", looking }));
    signal.addEventListener("abort", stopTelling);
    this.#open();
  }

  /** Settles once a view shows the outcome, and rejects with an ApiError. */
  command(command: Command) {
    return new Promise<void>((resolve, reject) => {
      this.#queue.push({
        message: { type: "command", id: randomHex(8), ...command },
        dueAt: 0,
        refusals: 0,
        settle: (error) => (error ? reject(error) : resolve()),
      });
      this.#advance();
    });
  }

  /** For what has no lasting worth: it is dropped when there is no connection. */
  send(message: ClientMessage) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** It holds for later sockets too. */
  aimAt(aiming: Aiming) {
    this.#aiming = aiming;
    this.send({ type: "hello", ...aiming });
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  #open() {
    this.#drop();
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/v1/tables/${this.code}/socket`);
    this.#socket = socket;
    this.#refusal = null;
    // Connecting takes several round trips, so it gets longer than an answer does.
    this.#askedAt = Date.now() + ANSWER_MS;
    socket.onopen = () => {
      const looking = isLooking.peek() ? {} : { looking: false };
      this.send({ type: "hello", token: this.token, guard: true, ...this.#aiming, ...looking });
    };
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

  #lost(closeCode = 0) {
    this.#drop();
    if (REFUSED_FOR_GOOD.includes(closeCode)) {
      this.close();
      this.listeners.onEnd(this.#refusal ?? new ApiError({ code: "", status: closeCode - 4000 }));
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
  #ask(type: Api["Poke"]["type"] = "ping") {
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

  #receive(message: ServerMessage) {
    this.#heardAt = Date.now();
    this.#askedAt = 0;
    if (message.type === "done" || message.type === "error") {
      this.#takeAnswer(message);
    } else if (message.type === "view") {
      this.#takeView(message);
    } else {
      if (message.type === "heartbeat" && message.version > this.#version) this.#ask("refresh");
      this.listeners.onNews(message);
    }
    this.#advance();
  }

  #takeView(message: Api["ViewMessage"]) {
    const { version } = message.view;
    const isResuming = this.#state !== "online";
    if (version < this.#version && !isResuming) return;
    const log = version > this.#version ? message.log : [];
    this.#version = version;
    this.listeners.onNews({ ...message, log });
    if (!isResuming) return;
    this.#failures = 0;
    for (const queued of this.#queue) queued.dueAt = 0;
    this.#become("online");
  }

  #takeAnswer(answer: Answer) {
    const queued = this.#queue.at(0);
    const isNamed = queued !== undefined && answer.id === queued.message.id;
    if (answer.type === "done") {
      if (isNamed) queued.answer = { version: answer.version };
      return;
    }
    const error = new ApiError(answer);
    if (isNamed || (!answer.id && queued?.dueAt && UNREADABLE.includes(error.status))) {
      this.#refuse(queued, error);
    } else if (!answer.id) {
      this.#refusal = error;
    }
  }

  #refuse(queued: Queued, error: ApiError) {
    const { code, status, details } = error;
    if ([429, 503].includes(status) && code !== "storage_full") {
      const isQuick = SOON_OVER.includes(code) && queued.refusals++ < QUICK_RETRIES;
      const pause = isQuick ? QUICK_RETRY_MS : 1000 * Number(details.retry_after ?? 1);
      queued.dueAt = Date.now() + pause;
      // The next tick may be a second later still.
      setTimeout(() => this.#advance(), pause);
      this.listeners.onDelay?.(error);
    } else {
      queued.answer = { error, version: code === "stale_version" ? Number(details.version) : 0 };
    }
  }

  #advance() {
    const queued = this.#queue.at(0);
    if (!queued || this.#state !== "online") return;
    if (queued.answer) {
      if (queued.answer.version > this.#version) return;
      this.#queue.shift();
      queued.settle(queued.answer.error);
      this.#advance();
    } else if (queued.dueAt <= Date.now()) {
      queued.dueAt = Date.now() + ANSWER_MS;
      this.#askedAt ||= Date.now();
      this.send(queued.message);
    }
  }

  #become(state: ConnectionState) {
    if (state === this.#state) return;
    this.#state = state;
    this.listeners.onState(state);
  }
}
