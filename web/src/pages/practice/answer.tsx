/** After the try: the verdict, the best move and why, and the way on. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { TIE } from "../../coach/tie";
import { STEPS_TO_LEARNT } from "../../history/practice";
import { UNITS, unitName } from "../../history/units";
import type { WordedRules } from "../../house-rules/worded";
import { Button } from "../../ui/controls";
import { sentences } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { dayFromNow } from "./days";
import { useExplained } from "./explaining";
import { Heading } from "./heading";
import type { Shown } from "./session";
import type { Showing, Verdict } from "./showing";
import { t } from "./texts";

type AnswerProps = Shown & {
  verdict: Verdict;
  rules: WordedRules;
  /** The position, as in its link. */
  query: URLSearchParams;
  onNext(): void;
};

export function Answer({ showing, part, verdict, rules, query, onNext }: AnswerProps) {
  const { puzzle, own, isGone } = showing;
  const { tried, best, isBest, isRight } = verdict;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);

  const explained = useExplained(showing, verdict, query, rules);
  const rival = explained && rivalOf({ ...showing, puzzle: explained }, verdict);
  const [first] = Object.keys(puzzle.moves);
  const unit = unitName(puzzle);
  const line = (label: string, move: string) => {
    const loss = puzzle.moves[first] - puzzle.moves[move];
    return (
      <div>
        <dt>{label}</dt>
        <dd>
          <part.Move puzzle={puzzle} move={move} />{" "}
          {move !== best && <small>{t(`costs.${unit}`, { loss: UNITS[unit].fine(loss) })}</small>}
        </dd>
      </div>
    );
  };
  return (
    <section class="card stack puzzle-answer" aria-label={t("answer")}>
      <div ref={top} class={`puzzle-verdict ${isRight ? "right" : "wrong"}`}>
        <Heading always>
          <Icon name={isRight ? "check" : "close"} />
          {t(isBest ? "right" : isRight ? "near_enough" : "wrong")}
        </Heading>
        <Button look="primary" data-key="next" data-slow onClick={onNext}>
          {t("next")}
        </Button>
      </div>
      <dl class="puzzle-moves">
        {line(t("move.best"), best)}
        {!isBest && line(t("move.tried"), tried)}
        {rival && rival.move !== tried && line(t(`move.${rival.kind}`), rival.move)}
      </dl>
      {own && (
        <p class="puzzle-return" role="status">
          {whatNow(showing)}
        </p>
      )}
      {!explained && <p class="hint">{t("explaining")}</p>}
      {explained && !isBest && rival?.move !== tried && <p class="notice">{t("unexplained")}</p>}
      {rival && (
        <part.Why
          puzzle={explained}
          best={rival.against}
          worse={rival.move}
          label={t(`move.${rival.kind}`)}
          lead={t(`why.${rival.kind}`)}
          isEstimate={own?.isEstimate}
        />
      )}
      {own?.isEstimate && <p class="hint">{t("estimate")}</p>}
      <div class="button-row">
        <a class="button" href={`/analysis?${query}`}>
          {t("analyse")}
        </a>
        {own && !isGone && (
          <a class="button" href={own.reviewAddress}>
            {t("to_review")}
          </a>
        )}
      </div>
    </section>
  );
}

/** How near an own mistake is to being learnt, and when it is back. */
function whatNow({ noted, isGone }: Showing) {
  if (isGone) return t("gone");
  if (!noted) return null;
  const { nextAt, step } = noted;
  if (nextAt === null) return t("learnt");
  return sentences(
    t(step > 0 ? "steps" : "steps.none", { step, steps: STEPS_TO_LEARNT }),
    t("comes_back", { day: dayFromNow(nextAt) }),
  );
}

/** The worse move to explain: the try, if it is worse and has a reason. */
function rivalOf({ puzzle: { moves, reasons }, own, drawn }: Showing, { tried, best }: Verdict) {
  const against = [best, ...Object.keys(moves)].find((move) => move in reasons);
  if (!against) return null;
  const isWorse = (move: string) => move in reasons && moves[move] < moves[against] - TIE;
  const rivals = [
    ["tried", tried],
    ["played", own?.played],
    ["obvious", drawn?.obvious],
    ["second", Object.keys(moves).find(isWorse)],
  ] as const;
  const [kind, move] = rivals.find(([, each]) => each && isWorse(each)) ?? [];
  return kind && move ? { kind, move, against } : null;
}
