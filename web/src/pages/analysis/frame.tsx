/** What the analysis page has for every game: its heading, its link and the answer's card. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { api, pause } from "../../api/http";
import { t as common } from "../../coach/texts";
import type { Problem } from "../../house-rules/link";
import { LinkProblems } from "../../house-rules/notices";
import { type Asked, Unanswered, useAnswer } from "../../site/patience";
import { Shell } from "../../site/shell";
import { t } from "./texts";

/** Longer than the gap between two digits of a number. */
const TYPING_MS = 400;

export function Frame(props: { about: string; problems: Problem[]; children: ComponentChildren }) {
  return (
    <Shell wide title={t("title")}>
      <div>
        <h1>{t("title")}</h1>
        <p class="hint">{props.about}</p>
      </div>
      <LinkProblems problems={props.problems} />
      <div class="analysis">{props.children}</div>
    </Shell>
  );
}

/** What has been entered, and the way to change it and the address with it. */
export function keptInLink<Entered>(
  first: Entered,
  linkOf: (entered: Entered) => URLSearchParams,
  left: AbortSignal,
) {
  const current = signal(first);
  function change(changes: Partial<Entered>) {
    const before = `${linkOf(current.value)}`;
    current.value = { ...current.value, ...changes };
    const link = `${linkOf(current.value)}`;
    if (link !== before && !left.aborted) history.replaceState(null, "", `?${link}`);
  }
  return { current, change };
}

/** The answer is null without a position. A number that is half typed is not asked about. */
export function useAnalysis<Answer>(position: object | null) {
  const [question, latest] = [JSON.stringify(position), useRef("")];
  latest.current = question;
  return useAnswer(position, async () => {
    if (position && document.activeElement instanceof HTMLInputElement) await pause(TYPING_MS);
    if (!position || latest.current !== question) return null;
    return api<Answer>("/analysis", { body: position });
  });
}

export function AnswerCard({ children }: { children: ComponentChildren }) {
  return (
    <section id="answer" class="card answer" tabIndex={0} aria-label={t("answer")}>
      {children}
    </section>
  );
}

export function showAnswer() {
  const card = document.getElementById("answer");
  card?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "center" });
}

export const note = (text: string) => <p class="answer-note">{text}</p>;
export const waiting = (asked: Asked<unknown>) => (
  <Unanswered asked={asked}>{note(common("thinking"))}</Unanswered>
);
