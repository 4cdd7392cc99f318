/** The grade on its scale, how sure it is, and which way it goes. */

import { api } from "../../api/http";
import type { Api } from "../../api/types";
import type { GameSummary } from "../../history/game";
import {
  FEWEST_FOR_GRADE,
  FEWEST_FOR_TREND,
  formOf,
  gradeOf,
  HIGHEST,
  LOWEST,
  MOST_IN_GRADE,
  mean,
  rungsOf,
  trendOf,
} from "../../history/grade";
import { isUnaided, measured, type Series } from "../../history/series";
import { UNITS, type Unit } from "../../history/units";
import type { WordedRules } from "../../house-rules/worded";
import { Unanswered, useAnswer } from "../../site/patience";
import { Topic } from "../../ui/article";
import { DieFace } from "../../ui/dice";
import { formatNumber, sentences, signed } from "../../ui/format";
import { t } from "./texts";

type Form = NonNullable<ReturnType<typeof formOf>>;
type Props = { series: Series; catalogue: WordedRules[] };

export function GradeCard({ series, catalogue }: Props) {
  const [{ game }] = measured(series.plays);
  const unitName = game.losses?.unit ?? "points";
  const losses = measured(series.unaided).map(({ loss }) => loss);
  const form = formOf(losses);
  const trend = form && trendText(losses, UNITS[unitName]);
  if (game.family !== "sheet") {
    const hasUnaided = losses.length > 0;
    const shown = hasUnaided ? losses : measured(series.plays).map(({ loss }) => loss);
    return (
      <Topic title={t("form")}>
        {lossText(hasUnaided ? "unaided" : "all", shown, unitName)}
        {trend}
        {hasUnaided && <LeftOut series={series} />}
        <p class="hint">{t("form.about")}</p>
      </Topic>
    );
  }
  return (
    <Topic title={t("grade")}>
      {form && <Grade form={form} game={game} catalogue={catalogue} />}
      {form
        ? lossText("unaided", losses, unitName)
        : t("too_few", { count: FEWEST_FOR_GRADE - losses.length })}
      {trend}
      <LeftOut series={series} />
    </Topic>
  );
}

function lossText(games: "unaided" | "all", losses: number[], unit: keyof typeof UNITS) {
  const latest = losses.slice(0, MOST_IN_GRADE);
  const amount = t(`amount.${unit}`, { loss: UNITS[unit].amount(mean(latest)) });
  return t(`loss.${games}`, { count: latest.length, amount });
}

function trendText(losses: number[], unit: Unit) {
  const trend = trendOf(losses);
  if (!trend) return t("trend.too_few", { count: FEWEST_FOR_TREND - losses.length });
  const { games, before, after, isClear } = trend;
  if (!isClear) return t("trend.none", { games: 2 * games });
  const figures = { games, before: unit.amount(before), after: unit.amount(after) };
  return (
    <p>
      <strong>{t(after < before ? "trend.better" : "trend.worse")}</strong>{" "}
      {t("trend.figures", figures)}
    </p>
  );
}

function LeftOut({ series }: { series: Series }) {
  const plays = measured(series.plays);
  const untold = plays.filter(({ game }) => !game.advice).length;
  const aided = plays.filter((play) => !isUnaided(play)).length - untold;
  const text = sentences(
    aided > 0 && t("left_out.aided", { count: aided }),
    untold > 0 && t("left_out.untold", { count: untold }),
  );
  return text ? <p class="hint">{text}</p> : null;
}

function Grade(props: { form: Form; game: GameSummary; catalogue: WordedRules[] }) {
  const { form, game, catalogue } = props;
  const query = new URLSearchParams({ rules: game.rules, settings: JSON.stringify(game.settings) });
  const asked = useAnswer(`${query}`, () => api<Api["Anchors"]>(`/anchors?${query}`));
  const anchors = asked.answer;
  if (!anchors) {
    return (
      <Unanswered asked={asked}>
        <div class="grade" aria-busy="true">
          <p class="grade-result">{t("grade.waiting")}</p>
          <div class="grade-scale" />
          <p class="hint">{t("grade.about")}</p>
        </div>
      </Unanswered>
    );
  }
  const [low, grade, high] = [1, 0, -1].map((side) =>
    Number(gradeOf(form.loss + side * form.margin, anchors).toFixed(1)),
  );
  const words = catalogue.find(({ name }) => name === game.rules)?.words;
  const share = (value: number) => `${(100 * (value - LOWEST)) / (HIGHEST - LOWEST)}%`;
  const range = { low: formatNumber(low, 1), high: formatNumber(high, 1) };
  return (
    <div class="grade">
      <div class="grade-result">
        <DieFace face={Math.round(grade)} />
        <p>
          <strong>{formatNumber(grade, 1)}</strong> {t("grade.of", { highest: HIGHEST })}
          {low < high && <span class="hint">{t("grade.range", range)}</span>}
        </p>
      </div>
      <div class="grade-scale">
        <span class="grade-range" style={{ left: share(low), width: share(LOWEST + high - low) }} />
        <span class="grade-mark" style={{ left: share(grade) }} />
        <ol aria-label={t("grade.players")}>
          {rungsOf(anchors).map((rung) => (
            <li style={{ left: share(rung.grade) }}>
              <strong>{rung.grade}</strong>
              <span>{words?.find(`player.${rung.player}`)}</span>
              <span>{signed(-rung.loss, 0)}</span>
            </li>
          ))}
        </ol>
      </div>
      <p class="hint">{t("grade.about")}</p>
    </div>
  );
}
