/** The game as a curve: of the chances of winning, or of each player's own prospects. */

import { seatColour } from "../../ui/avatar";
import { Button } from "../../ui/controls";
import { Plot } from "../../ui/plot";
import { markDots, nearestStep, roundTicks } from "./curve-parts";
import { quantity } from "./measure";
import type { Stepping } from "./stepper";
import { t } from "./texts";
import { WinCurve, type WinCurveProps } from "./win-curve";
import { winningOf } from "./winning";

export const CURVES = ["chance", "points"] as const;
export type CurveName = (typeof CURVES)[number];

export function Curve(props: WinCurveProps & { shown: CurveName; show(curve: CurveName): void }) {
  const { shown, show } = props;
  const winning = winningOf(props.review);
  return (
    <section class="card stack review-curve">
      {winning ? (
        <div class="button-row" role="group" aria-label={t("curve")}>
          {CURVES.map((name) => (
            <Button aria-pressed={name === shown} onClick={() => show(name)}>
              {t(`curve.${name}`)}
            </Button>
          ))}
        </div>
      ) : (
        <h2>{t(`curve.${quantity(props)}`)}</h2>
      )}
      {winning && shown === "chance" ? (
        <WinCurve {...props} winning={winning} />
      ) : (
        <Prospects {...props} />
      )}
    </section>
  );
}

/** With one player's marks. */
function Prospects(props: Stepping) {
  const { review, seat, unit, step, goTo } = props;
  const { choices, name, par } = review.players[seat];
  const lines = review.players.map(({ curve }, each) => ({
    points: curve.map(([x, y]) => ({ x, y })),
    colour: seatColour(each),
    faint: each !== seat,
  }));
  const afterChoice = lines[seat].points.slice(1, choices.length + 1);
  const rounds = Math.max(...lines.flatMap(({ points }) => points.map(({ x }) => x)));
  return (
    <Plot
      label={t(`curve.${quantity(props)}.about`, { name })}
      lines={[...lines.filter(({ faint }) => faint), lines[seat]]}
      dots={markDots(afterChoice, choices)}
      xTicks={roundTicks(0, rounds)}
      formatY={(value) => unit.axis(unit.sign * value)}
      baseline={{ y: par, label: t("par") }}
      range={quantity(props) === "chance" ? [0, 1] : []}
      cursor={afterChoice[step]}
      onPick={(x) => goTo(nearestStep(x, afterChoice, choices))}
    />
  );
}
