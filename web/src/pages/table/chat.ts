/**
 * A table's chat. Lines are sent over HTTP and not in the socket's queue, where one that has to
 * wait would hold up a move.
 */

import { signal } from "@preact/signals";
import { ApiError, pause, randomHex } from "../../api/http";
import type { Api } from "../../api/types";
import type { TableStore } from "../../table/store";
import { announce } from "../../ui/toast";
import { ChatMemory, type Unsent } from "./chat-memory";

export type Line = Api["Said"];

export const LONGEST_LINE = 200;
export const MOST_LINES = 100;
const MOST_UNSENT = 5;
const RETRY_MS = 2000;

/** Its getters read signals. */
export class Chat {
  /** Oldest first, and with no gap but where an operator has removed one. */
  readonly lines = signal<Line[]>([]);
  /** The latest line of another's, for a few seconds. */
  readonly fresh = signal<Line | null>(null);
  readonly draft = signal("");
  /** Why a line waits, or was not sent. */
  readonly sendFailure = signal<ApiError | null>(null);
  readonly readFailure = signal<ApiError | null>(null);
  readonly isLoaded = signal(false);

  #memory: ChatMemory;
  /** By the server's clock. */
  #arrivedAt: number;
  #isOpen = false;
  #isSending = false;
  #fetches = 0;
  /** What the socket has brought since the lines were last asked for. */
  #heard: Line[] = [];

  constructor(private readonly table: TableStore) {
    this.#memory = new ChatMemory(table.code, table.view.you.member);
    this.#arrivedAt = Date.now() + table.clockOffset;
    let wasOff = !this.isOn;
    table.follow(({ view: { chat_off: isOff = false } }) => {
      if (isOff === wasOff) return;
      wasOff = isOff;
      this.#clear();
      this.#catchUp();
    });
    const stops = [
      table.said.subscribe((line) => line && this.#hear(line)),
      table.connection.subscribe((state) => state === "online" && this.#catchUp()),
    ];
    for (const stop of stops) table.signal.addEventListener("abort", stop);
    this.#sendAll();
  }

  get isOn() {
    return !this.table.view.chat_off;
  }

  get isMuted() {
    return this.#memory.kept.isMuted;
  }

  get unread() {
    const { read = 0, isMuted } = this.#memory.kept;
    if (isMuted) return 0;
    return this.lines.value.filter((line) => line.number > read && !this.isOwn(line)).length;
  }

  /** The first may be among the lines before its answer has come. */
  get unsent() {
    return this.#memory.kept.unsent.filter((each, place) => place > 0 || !this.#isShown(each));
  }

  isOwn({ member }: Line) {
    return member === this.table.view.you.member;
  }

  mute(isMuted: boolean) {
    this.#memory.keep({ isMuted });
  }

  /** While it is open, lines are read as they come. */
  setOpen(isOpen: boolean) {
    this.#isOpen = isOpen;
    if (!isOpen) return;
    this.fresh.value = null;
    if (this.#last > (this.#memory.kept.read ?? 0)) this.#memory.keep({ read: this.#last });
    this.#catchUp();
  }

  /** Says whether the line was taken. It is then sent until it is answered, also after a reload. */
  say(typed: string) {
    const text = tidied(typed);
    const { unsent } = this.#memory.kept;
    if (!text || lengthOf(text) > LONGEST_LINE) return false;
    if (unsent.length >= MOST_UNSENT) {
      this.sendFailure.value = new ApiError({ code: "too_many_unsent" });
      return false;
    }
    this.#memory.keep({ unsent: [...unsent, { id: randomHex(8), text, after: this.#last }] });
    this.#sendAll();
    return true;
  }

  get #last() {
    return this.lines.peek().at(-1)?.number ?? 0;
  }

  #isShown({ text, after }: Unsent) {
    return this.lines.value.some((it) => it.number > after && this.isOwn(it) && it.text === text);
  }

  async #sendAll() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (!this.table.signal.aborted && this.#memory.kept.unsent.length > 0) {
      await this.#send(this.#memory.kept.unsent[0]);
    }
    this.#isSending = false;
  }

  async #send(line: Unsent) {
    const { id, text } = line;
    try {
      await this.table.api("/commands", { body: { command: "say", id, text } });
      this.sendFailure.value = null;
      if (!this.#isShown(line)) await this.#catchUp();
    } catch (error) {
      const { status, details } = error as ApiError;
      this.sendFailure.value = error as ApiError;
      if (mayPass(status)) return pause(1000 * Number(details.retry_after ?? 0) || RETRY_MS);
      this.draft.value ||= text;
    }
    const rest = this.#memory.kept.unsent.filter((each) => each.id !== id);
    this.#memory.keep({ unsent: rest.map((each) => ({ ...each, after: this.#last })) });
  }

  #hear(line: Line) {
    if (!this.isOn) return;
    this.#heard = [...this.#heard, line].slice(-MOST_LINES);
    if (this.isLoaded.peek() && line.number === this.#last + 1)
      this.#show([...this.lines.peek(), line]);
    else if (line.number > this.#last) this.#catchUp();
  }

  /** Only the latest call counts. If it fails, it tries again by itself. */
  async #catchUp() {
    if (!this.isOn || this.table.signal.aborted) return;
    const fetch = ++this.#fetches;
    this.#heard = [];
    try {
      const { messages } = await this.table.api<Api["ChatPage"]>("/chat");
      if (fetch !== this.#fetches) return;
      for (const line of this.#heard) {
        if (line.number === (messages.at(-1)?.number ?? 0) + 1) messages.push(line);
      }
      this.#show(messages);
      this.isLoaded.value = true;
      this.readFailure.value = null;
    } catch (error) {
      if (fetch !== this.#fetches) return;
      this.readFailure.value = error as ApiError;
      if (mayPass((error as ApiError).status)) {
        setTimeout(() => fetch === this.#fetches && this.#catchUp(), RETRY_MS);
      }
    }
  }

  #show(lines: Line[]) {
    const known = this.isLoaded.peek() ? this.#last : Infinity;
    this.lines.value = lines.slice(-MOST_LINES);
    const fresh = this.fresh.peek();
    if (fresh && !lines.some((line) => isSame(line, fresh))) this.fresh.value = null;
    const { read, isMuted } = this.#memory.kept;
    // What was said before someone first came is theirs to read, but is no news.
    if (read === undefined) {
      this.#memory.keep({ read: lines.findLast(({ at }) => at < this.#arrivedAt)?.number ?? 0 });
    }
    // A server that is restored from a backup takes lines back, and uses their numbers again.
    if (this.#isOpen || (read ?? 0) > this.#last) this.#memory.keep({ read: this.#last });
    if (this.#isOpen || isMuted) return;
    for (const line of lines.filter((it) => it.number > known && !this.isOwn(it))) {
      announce(`${line.name}: ${line.text}`);
      this.#showBriefly(line);
    }
  }

  #showBriefly(line: Line) {
    this.fresh.value = line;
    setTimeout(
      () => {
        if (this.fresh.peek() === line) this.fresh.value = null;
      },
      3500 + 40 * Math.min(line.text.length, 80),
    );
  }

  #clear() {
    this.#fetches++;
    this.lines.value = [];
    this.fresh.value = null;
    this.isLoaded.value = false;
    this.sendFailure.value = null;
    this.#memory.keep({ unsent: [] });
  }
}

/** The server counts as this does: an emoji is one character, and not two halves. */
export function lengthOf(typed: string) {
  return [...tidied(typed)].length;
}

/** An operator can remove a line, or a name in it. */
function isSame(one: Line, other: Line) {
  return one.number === other.number && one.name === other.name && one.text === other.text;
}

function tidied(typed: string) {
  return typed.normalize("NFC").replace(/\s+/g, " ").trim();
}

function mayPass(status: number) {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}
