/** Loss per game over time: the one figure that luck has no part in. */

import { dateText } from "../../history/headings";
import { isUnaided, type Measured, measured, type Series } from "../../history/series";
import { UNITS } from "../../history/units";
import { navigate } from "../../site/router";
import { Topic } from "../../ui/article";
import { sentences } from "../../ui/format";
import { Plot } from "../../ui/plot";
import { t } from "./texts";

const [COUNTED, LEFT_OUT] = ["var(--accent)", "var(--line-strong)"];

export function LossPlot({ series }: { series: Series }) {
  const plays = measured(series.plays).reverse();
  if (plays.length < 2) return null;
  const unit = UNITS[plays[0].game.losses?.unit ?? "points"];
  const dots = plays.map((play, x) => ({
    x,
    y: play.loss,
    colour: isUnaided(play) ? COUNTED : LEFT_OUT,
    title: unit.amount(play.loss),
  }));
  const real = plays.filter(({ game }) => game.dice).length;
  const hasRivals = plays.some(({ game }) => game.family === "sheet" && game.players.length > 1);
  const day = { day: "numeric", month: "short" } as const;
  const open = (play?: Measured) =>
    play && navigate(`/review/${play.game.id}?player=${play.seat + 1}`);
  return (
    <Topic title={t("plot")}>
      <Plot
        label={t("plot")}
        lines={[
          { points: dots.filter(({ x }) => isUnaided(plays[x])), colour: COUNTED, faint: true },
        ]}
        dots={dots}
        xTicks={plays.map(({ game }, x) => ({ x, label: dateText(game, day) }))}
        formatY={unit.axis}
        range={[0]}
        onPick={(x) => open(plays[Math.round(x)])}
      />
      <p class="hint">
        {sentences(
          t("plot.about"),
          hasRivals && t("plot.for_the_win"),
          plays.some(isUnaided) && !plays.every(isUnaided) && t("plot.left_out"),
          real > 0 && t("plot.real", { real, all: plays.length }),
        )}
      </p>
    </Topic>
  );
}
