/** Stepping through one player's choices: the dice, and the verdict on each. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { MarkBadge } from "../../coach/marks";
import { type Choice, isForTheWin } from "../../history/measures";
import { withSign } from "../../history/units";
import { FigureTable } from "../../ui/article";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { markOf } from "./curve-parts";
import { isOptimal, isUnsolved, MeasuredBy, OtherOpinion, quantity, type Reading } from "./measure";
import { t } from "./texts";
import { WinVerdict } from "./win-verdict";
import { missedBetterChance, winOf } from "./winning";

export type Stepping = Reading & { step: number; goTo(step: number): void };

/** The buttons lie above everything that changes height, so that they stay under the finger. */
export function Stepper(props: Stepping & { jumps: number; onLeave(): void }) {
  const { review, seat, part, step, goTo, jumps } = props;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (jumps > 0) card.current?.scrollIntoView({ block: "nearest" });
  }, [jumps]);
  const { choices } = review.players[seat];
  const choice = choices.at(step);
  const marked = [...choices.keys()].filter((each) => markOf(choices[each]));
  const nextMark = marked.find((each) => each > step) ?? marked.find((each) => each !== step) ?? -1;
  const go = (target: number) => target in choices && goTo(target);
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  const leadsTo = (target: number) => ({
    "aria-disabled": !(target in choices),
    onClick: () => go(target),
  });

  useLayoutEffect(() => {
    const keys = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: choices.length - 1 };
    function onKey(event: KeyboardEvent) {
      const [, target] = Object.entries(keys).find(([key]) => key === event.key) ?? [];
      const isElsewhere = event.target instanceof Element && event.target.closest("select, dialog");
      if (target === undefined || isElsewhere || event.altKey || event.metaKey || event.ctrlKey)
        return;
      event.preventDefault();
      go(target);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="card stack review-stepper" ref={card}>
      <div class="step-buttons">
        <Button icon="back" aria-label={t("previous")} data-repeats {...leadsTo(step - 1)} />
        <Button {...leadsTo(nextMark)}>{t("next_mark")}</Button>
        <Button icon="forward" aria-label={t("next")} data-repeats {...leadsTo(step + 1)} />
      </div>
      {choice && (
        <div class="review-dice felt">
          <part.Dice review={review} seat={seat} choice={choice} />
        </div>
      )}
      <div class="verdict stack" role="group" aria-label={t("verdict")} aria-live="polite">
        {choice ? <Verdict {...props} choice={choice} /> : t("no_choices")}
      </div>
      {choice && (
        <a
          class="button quiet"
          href={part.analysisLink({ review, seat, choice })}
          onClick={props.onLeave}
        >
          <Icon name="search" />
          {t("analyse")}
        </a>
      )}
    </div>
  );
}

function Verdict(props: Stepping & { choice: Choice }) {
  const { review, seat, part, unit, step, choice } = props;
  const all = review.players[seat].choices.length;
  const isBest = choice.loss === 0;
  // A lighter measure's favourite is called best only where the move made is known to be worse.
  const isInDoubt = isOptimal(choice) || isUnsolved(choice);
  const row = (label: string, move: string, value: number, loss = "") => [
    <span class="labelled">
      <small>{label}</small> <part.Move move={move} review={review} choice={choice} />
    </span>,
    unit.fine(unit.sign * value),
    loss,
  ];
  const loss = withSign(unit, -choice.loss, "fine");
  const played = row(
    t(choice.by_stand_in ? "stand_in" : "played"),
    choice.move,
    choice.value,
    loss,
  );
  const forPoints =
    isForTheWin(choice) || (missedBetterChance(choice) && winOf(choice)?.best !== choice.best);
  const bestLabel = isInDoubt ? "preferred" : forPoints ? "most_points" : "best";
  const best = row(t(bestLabel), choice.best, choice.best_value);
  return (
    <>
      <p class="verdict-head">
        <Grade choice={choice} />{" "}
        <span class="hint step-count">
          {t("step", { round: choice.round, step: step + 1, all })}
        </span>
      </p>
      <OtherOpinion choice={choice} />
      <FigureTable
        headings={[t("move"), t(`curve.${quantity(props)}`), t("loss")]}
        rows={isBest ? [played] : [played, best]}
      />
      <WinVerdict {...props} />
      {!isBest && !isInDoubt && !isForTheWin(choice) && (
        <part.Why review={review} seat={seat} choice={choice} />
      )}
      <div>
        <p class="hint">{t("roll_luck", { luck: withSign(unit, choice.luck) })}</p>
        <MeasuredBy {...props} />
      </div>
    </>
  );
}

function Grade({ choice }: { choice: Choice }) {
  const mark = markOf(choice);
  if (mark) return <MarkBadge mark={mark} />;
  if (choice.loss > 0 && isUnsolved(choice) && !isForTheWin(choice))
    return <strong>{t("unjudged")}</strong>;
  const praise = choice.loss === 0 ? "best_move" : isOptimal(choice) ? "optimal_move" : "good_move";
  return (
    <span class="praise">
      <Icon name="check" />
      {t(missedBetterChance(choice) ? `${praise}.points` : praise)}
    </span>
  );
}
