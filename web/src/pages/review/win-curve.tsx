/** Each player's chance of winning through the game, and what decided it. */

import type { Api } from "../../api/types";
import { seatColour } from "../../ui/avatar";
import { Button } from "../../ui/controls";
import { percent, sentences } from "../../ui/format";
import { LineSample, Plot } from "../../ui/plot";
import { markDots, nearestStep, roundTicks } from "./curve-parts";
import type { Stepping } from "./stepper";
import { t } from "./texts";
import { deciderOf } from "./winning";

/** The player who is shown has the whole line, and each of the others a pattern. */
const DASHES = ["6 2", "1.5 2", "7 2 1.5 2", "3 3", "12 3"];

export type WinCurveProps = Stepping & {
  /** Goes to any player's choice, and brings it into view. */
  jumpTo(seat: number, step: number): void;
};

export function WinCurve(props: WinCurveProps & { winning: Api["Winning"] }) {
  const { review, seat, step, goTo, jumpTo, winning } = props;
  const { curve } = winning;
  const { choices, name } = review.players[seat];
  const lines = review.players.map((_, each) => ({
    points: curve.map(({ rounds, chances }) => ({ x: rounds, y: chances[each] })),
    colour: seatColour(each),
    faint: each !== seat,
    dashes: each === seat ? undefined : DASHES[each - Number(each > seat)],
  }));
  const afterChoice = choices.map(({ index }) => {
    const at = curve.findIndex((point) => point.index === index && point.after === "choice");
    return at < 0 ? undefined : lines[seat].points[at];
  });
  const decider = deciderOf(review, winning);
  const star = decider && { ...decider, colour: "var(--ink)", symbol: "★", title: decider.text };

  function pick(x: number) {
    if (x === decider?.x) jumpTo(decider.seat, decider.step);
    else goTo(nearestStep(x, afterChoice, choices));
  }

  return (
    <>
      {decider && (
        <div class="decider">
          <p>
            <span aria-hidden>★</span> {decider.text}
          </p>
          <Button
            data-key="decider"
            aria-label={t(`decided.show_${decider.kind}`)}
            onClick={() => jumpTo(decider.seat, decider.step)}
          >
            {t("decided.show")}
          </Button>
        </div>
      )}
      <Plot
        label={t("winning.about", { name })}
        lines={[...lines.filter(({ faint }) => faint), lines[seat]]}
        dots={[...markDots(afterChoice, choices), ...(star ? [star] : [])]}
        xTicks={roundTicks(curve[0].rounds, curve[curve.length - 1].rounds)}
        formatY={percent}
        range={[0, 1]}
        cursor={afterChoice[step]}
        onPick={pick}
      />
      <ul class="win-legend">
        {lines.map((line, each) => (
          <li aria-current={each === seat || undefined}>
            <LineSample {...line} />
            <span>{review.players[each].name}</span>
          </li>
        ))}
      </ul>
      <Limits curve={curve} />
    </>
  );
}

function whatIsEstimated(curve: Api["Winning"]["curve"]) {
  const [end, lastEstimate] = [curve[curve.length - 1], curve.findLast(({ exact }) => !exact)];
  if (!lastEstimate) return undefined;
  if (lastEstimate === end) return t("win.estimates");
  const count = Math.floor(end.rounds - lastEstimate.rounds);
  return count > 0 ? t("winning.exact_rounds", { count }) : t("winning.exact_end");
}

function Limits({ curve }: Pick<Api["Winning"], "curve">) {
  const first = Math.floor(curve[0].rounds) + 1;
  return (
    <p class="hint">
      {sentences(
        t("winning.assumes"),
        first > 1 && t("winning.begins", { round: first }),
        whatIsEstimated(curve),
      )}
    </p>
  );
}
