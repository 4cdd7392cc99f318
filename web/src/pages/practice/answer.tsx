/** After the try: the verdict, the best move and why, and the way on. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { TIE } from "../../coach/tie";
import { UNITS } from "../../history/units";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { dayFromNow } from "./days";
import { Heading } from "./heading";
import type { Shown } from "./session";
import type { Showing, verdictOn } from "./showing";
import { t } from "./texts";

type Verdict = ReturnType<typeof verdictOn>;
type AnswerProps = Shown & { verdict: Verdict; analysisAddress: string; onNext(): void };

export function Answer({ showing, part, verdict, analysisAddress, onNext }: AnswerProps) {
  const { puzzle, own, nextAt } = showing;
  const { tried, best, isBest, isRight } = verdict;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);

  const rival = rivalOf(showing, verdict);
  const [first] = Object.keys(puzzle.moves);
  const unit = puzzle.unit === "chance" || puzzle.unit === "turns" ? puzzle.unit : "points";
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
          {nextAt !== undefined &&
            (nextAt === null ? t("learnt") : t("comes_back", { day: dayFromNow(nextAt) }))}
        </p>
      )}
      {rival && (
        <part.Why
          puzzle={puzzle}
          best={rival.against}
          worse={rival.move}
          label={t(`move.${rival.kind}`)}
          isEstimate={own?.isEstimate}
        />
      )}
      {own?.isEstimate && <p class="hint">{t("estimate")}</p>}
      <div class="button-row">
        <a class="button" href={analysisAddress}>
          {t("analyse")}
        </a>
        {own && (
          <a class="button" href={own.reviewAddress}>
            {t("to_review")}
          </a>
        )}
      </div>
    </section>
  );
}

/** The worse move to explain. A stored review has reasons only for the best and that of the game. */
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
