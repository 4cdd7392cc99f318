/** All that the page knows of a table. The connection feeds it, and components draw it. */

import { batch, signal } from "@preact/signals";
import { Connection, type ConnectionState, type News } from "../api/connection";
import { type ApiError, api, type CallOptions } from "../api/http";
import type { Aiming, Api, Command, GameView, LogEntry, View } from "../api/types";
import type { WordedRules } from "../house-rules/worded";
import { errorText } from "../site/errors";
import { followBuild, reloadUnlessJustDone } from "../site/upgrade";
import { toast } from "../ui/toast";
import { Sender } from "./sender";
import { t } from "./texts";

export type Update = {
  view: View;
  /** What just happened. Empty after a reload or a gap. */
  entries: LogEntry[];
  /** The server has gone back to this view, as after a restore. */
  isSetBack: boolean;
};

export type Seat = {
  code: string;
  token: string;
  catalogue: WordedRules[];
  /** Ends the connection, and all that follows the table. */
  signal: AbortSignal;
  onEnd(error: ApiError): void;
};

/** Its getters read signals, so a component that uses one is drawn again when it changes. */
export class TableStore {
  readonly connection = signal<ConnectionState>("connecting");
  /** The members who are connected, once the server has said. */
  readonly present = signal<number[] | null>(null);
  readonly isStorageFull = signal(false);
  /** The latest of each that came for the view of its time. */
  readonly advice = signal<Api["AdviceMessage"] | null>(null);
  readonly verdicts = signal<Api["GuardMessage"] | null>(null);
  readonly chances = signal<Api["ChancesMessage"] | null>(null);
  /** The latest line of chat that the socket brought. */
  readonly said = signal<Api["Said"] | null>(null);
  /** What the advice and the guard are asked to play for. Change it with `aimAt`. */
  readonly aiming = signal<Aiming>({});
  /** What the player on turn has picked on another device, since the current view. */
  readonly gesture = signal<number[] | null>(null);
  /** What to add to this device's clock to get the server's. */
  clockOffset = 0;
  /** The game as it stands. `life` is aborted when it moves on, which a new version need not mean. */
  position = { text: "", life: new AbortController() };

  readonly code: string;
  readonly catalogue: WordedRules[];
  readonly signal: AbortSignal;
  readonly sender: Sender = new Sender(this);
  readonly request = this.sender.request;
  readonly command = this.sender.command;
  readonly play = this.sender.play;

  #update = signal<Update | null>(null);
  #isDelayShown = false;
  #token: string;
  #socket: Connection;

  constructor({ code, token, catalogue, signal, onEnd }: Seat) {
    this.code = code;
    this.catalogue = catalogue;
    this.signal = signal;
    this.#token = token;
    this.#socket = new Connection(code, token, {
      onNews: (news) => this.#hear(news),
      onState: (state) => {
        this.connection.value = state;
      },
      onDelay: (error) => {
        if (!this.#isDelayShown) toast(t("delayed", { reason: errorText(error) }));
        this.#isDelayShown = true;
      },
      onEnd,
    });
    signal.addEventListener("abort", () => this.#socket.close());
  }

  get hasView() {
    return this.#update.value !== null;
  }

  get view() {
    if (!this.#update.value) throw new Error("the table has sent no view yet");
    return this.#update.value.view;
  }

  /** The view, once there is a game in it. */
  get gameView() {
    return this.view.game && (this.view as View<GameView>);
  }

  /** What happened with the current view. */
  get entries() {
    return this.#update.value?.entries ?? [];
  }

  get rules() {
    return this.rulesNamed(this.view.rules);
  }

  rulesNamed(name: string) {
    const found = this.catalogue.find((rules) => rules.name === name);
    if (!found) throw new Error(`the page has no words for ${name}`);
    return found;
  }

  /**
   * Hears the current view and then every one, where drawing may skip some. It ends with the table,
   * or by the function that it gives.
   */
  follow(listener: (update: Update) => void) {
    const stop = this.#update.subscribe((update) => update && listener(update));
    this.signal.addEventListener("abort", stop);
    return stop;
  }

  /** A route of this table, such as "/record", with the player's token. */
  api<Answer>(path: string, options?: CallOptions) {
    return api<Answer>(`/tables/${this.code}${path}`, { token: this.#token, ...options });
  }

  /** Shows the others what is being picked. It lasts for one version. */
  showPicked(picked: number[]) {
    this.gesture.value = null;
    this.#socket.send({ type: "gesture", version: this.view.version, picked });
  }

  aimAt(aiming: Aiming) {
    const { aim, target } = this.aiming.peek();
    if (aiming.aim === aim && aiming.target === target) return;
    this.aiming.value = aiming;
    this.#socket.aimAt(aiming);
  }

  /** For what the player has not asked for, and need not wait for. Rejects with a refusal. */
  async requestQuietly(command: Command) {
    try {
      await this.#socket.command(command);
    } finally {
      this.#isDelayShown = false;
    }
  }

  #hear(news: News) {
    if (news.type === "view") this.#takeView(news);
    else if (news.type === "heartbeat") this.#showStorage(Boolean(news.storage_full));
    else if (news.type === "presence") this.present.value = news.members;
    else if (news.type === "chat") this.said.value = news.message;
    else if (news.version !== this.#update.peek()?.view.version) return;
    else if (news.type === "advice") this.advice.value = news;
    else if (news.type === "guard") this.verdicts.value = news;
    else if (news.type === "chances") this.chances.value = news;
    else if (news.type === "gesture") this.gesture.value = news.picked;
  }

  #takeView({ view: { you, ...rest }, log: entries, now, build }: Api["ViewMessage"]) {
    // The last view of someone who has left; the socket closes next, and says why.
    if (!you) return;
    const view = { ...rest, you };
    followBuild(build);
    // The game's words were lost on the way, and browsers remember a failed import.
    if (!this.catalogue.some(({ name }) => name === view.rules)) return reloadUnlessJustDone();
    const text = JSON.stringify([view.game_number, view.phase, view.rules, view.game]);
    if (text !== this.position.text) {
      this.position.life.abort();
      this.position = { text, life: new AbortController() };
    }
    const step = view.version - (this.#update.peek()?.view.version ?? view.version);
    if (step < 0) toast(t("set_back"));
    if (step > 0) this.#showStorage(false);
    this.clockOffset = now - Date.now();
    batch(() => {
      if (step !== 0) this.gesture.value = null;
      this.#update.value = { view, entries, isSetBack: step < 0 };
    });
  }

  #showStorage(isFull: boolean) {
    if (isFull !== this.isStorageFull.peek()) toast(t(isFull ? "storage.full" : "storage.room"));
    this.isStorageFull.value = isFull;
  }
}
