/** Try again: each marked position is played anew until a good move is found. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MarkBadge } from "../../coach/marks";
import { TIE } from "../../coach/tie";
import type { Choice, ReviewedPlayer } from "../../history/measures";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { isOptimal, MeasuredBy, OtherOpinion, type Reading } from "./measure";
import { t } from "./texts";
import { winOf } from "./winning";

export function choicesToRetry({ choices }: ReviewedPlayer): Choice[] {
  return choices.filter((choice) => choice.mark && choice.moves && !choice.by_stand_in);
}

export function Practice({ onLeave, ...reading }: Reading & { onLeave(): void }) {
  const begin = (posed: Choice[]) => ({ posed, number: 0, missed: [] as Choice[] });
  const [run, setRun] = useState(() => begin(choicesToRetry(reading.review.players[reading.seat])));
  const { posed, number, missed } = run;
  const [choice, all] = [posed.at(number), posed.length];
  return (
    <div class="review-columns practice">
      <Button look="quiet" icon="back" onClick={onLeave}>
        {t("leave")}
      </Button>
      {choice ? (
        <Puzzle
          {...reading}
          key={number}
          choice={choice}
          title={t("position", { number: number + 1, all, round: choice.round })}
          onward={t(number + 1 < all ? "next_position" : "finish")}
          onDone={(isSolved) =>
            setRun({ posed, number: number + 1, missed: isSolved ? missed : [...missed, choice] })
          }
        />
      ) : (
        <Card title={t(missed.length > 0 ? "done" : "all_solved")}>
          <p>{t("solved", { solved: all - missed.length, all })}</p>
          {missed.length > 0 && (
            <Button look="primary" onClick={() => setRun(begin(missed))}>
              {t("retry_rest")}
            </Button>
          )}
        </Card>
      )}
    </div>
  );
}

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <section class="card stack practice-card">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

type PuzzleProps = Reading & {
  choice: Choice;
  title: string;
  onward: string;
  onDone(isSolved: boolean): void;
};

function Puzzle(props: PuzzleProps) {
  const { review, seat, part, unit, choice } = props;
  const moment = { review, seat, choice };
  const [tried, setTried] = useState<ReturnType<typeof judge> | null>(null);
  const [ending, setEnding] = useState<"solved" | "revealed" | null>(null);
  const [feedback, answer] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (tried) feedback.current?.scrollIntoView({ block: "nearest" });
  }, [tried]);
  useLayoutEffect(() => {
    if (!ending) return;
    next.current?.focus({ preventScroll: true });
    answer.current?.scrollIntoView({ block: "nearest" });
  }, [ending]);

  function attempt(move: string) {
    const judged = judge(props, move);
    setTried(judged);
    if (judged.isGood) setEnding(ending ?? "solved");
  }

  const line = (lead: ComponentChildren, move: string) => (
    <p>
      {lead} <part.Move move={move} review={review} choice={choice} />
    </p>
  );
  const frame = (dice: ComponentChildren, standing: ComponentChildren) => (
    <>
      <Card title={props.title}>
        <div class="review-dice felt">{dice}</div>
        <div
          ref={feedback}
          class={`feedback ${tried ? (tried.isGood ? "right" : "wrong") : ""}`}
          role="status"
        >
          {tried
            ? line(<Icon name={tried.isGood ? "check" : "close"} />, tried.move)
            : line(t("you_played"), choice.move)}
          <p>
            {tried
              ? t(tried.key, { loss: unit.fine(tried.loss) })
              : [<MarkBadge mark={choice.mark ?? ""} />, " ", t("find_better")]}
          </p>
        </div>
        <div class="dialog-actions">
          <Button disabled={ending !== null} onClick={() => setEnding("revealed")}>
            {t("reveal")}
          </Button>
          <button
            ref={next}
            type="button"
            class={ending ? "button primary" : "button"}
            onClick={() => props.onDone(ending === "solved")}
          >
            {ending ? props.onward : t("skip")}
          </button>
        </div>
        {ending && (
          <div ref={answer} class="stack practice-answer">
            {line(<strong>{t("best")}:</strong>, choice.best)}
            {line(<strong>{t("you_played")}</strong>, choice.move)}
            <p class="hint">{t("compared")}</p>
            <part.Why {...moment} />
          </div>
        )}
        <MeasuredBy {...props} />
        <OtherOpinion choice={choice} />
      </Card>
      <div class="review-standing">{standing}</div>
    </>
  );
  return <part.Practice {...moment} attempt={attempt} frame={frame} />;
}

function judge({ review, choice }: PuzzleProps, move: string) {
  const { moves = {}, best } = choice;
  const loss = moves[best] - moves[move];
  const isPerfect = isOptimal(choice, move);
  const win = winOf(choice);
  const winsMost = move !== choice.move && move === win?.best && win.best_chance > win.safe_chance;
  // A good move is one that would have earned no mark.
  const isGood = isPerfect || winsMost || loss < Math.min(...Object.values(review.marks)) - TIE;
  const lesser = winsMost ? "found_win" : isGood ? "found_good" : "not_yet";
  const nextBest = isPerfect ? "found_optimal" : lesser;
  const key = move === choice.move ? "same_again" : loss < TIE ? "found_best" : nextBest;
  return { move, loss, isGood, key } as const;
}
