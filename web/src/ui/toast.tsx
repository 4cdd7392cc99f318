/** Passing messages: seen and heard, or heard only. */

import { type Signal, signal } from "@preact/signals";

type Message = { text: string; kind?: "info" | "error" };

const MOST_TOASTS = 2;
const SPOKEN_MS = 10_000;

const toasts = signal<Message[]>([]);
const spoken = signal<Message[]>([]);

function show(list: Signal<Message[]>, message: Message, ms: number, most = Infinity) {
  list.value = [...list.peek(), message].slice(-most);
  setTimeout(() => {
    list.value = list.peek().filter((each) => each !== message);
  }, ms);
}

/** It takes no taps, so it is never in the way of one. */
export function toast(text: string, kind: Message["kind"] = "info") {
  toasts.value = toasts.peek().filter((each) => each.text !== text);
  show(toasts, { text, kind }, 2500 + 45 * text.length, MOST_TOASTS);
}

/** What was refused is no longer news once something else has gone through. */
export function clearErrorToasts() {
  toasts.value = toasts.peek().filter(({ kind }) => kind !== "error");
}

/** For screen readers alone. They hear a toast already. */
export function announce(text: string) {
  if (!toasts.peek().some((each) => each.text === text)) show(spoken, { text }, SPOKEN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" role="log" aria-live="polite">
      {toasts.value.map((each) => (
        <p
          key={each}
          class={`toast ${each.kind}`}
          role={each.kind === "error" ? "alert" : undefined}
        >
          {each.text}
        </p>
      ))}
    </div>
  );
}

export function Spoken() {
  return (
    <div class="visually-hidden spoken" aria-live="polite">
      {spoken.value.map((each) => (
        <p key={each}>{each.text}</p>
      ))}
    </div>
  );
}
