/** A finished day's game among the others. */

import { api } from "../../api/http";
import type { Api } from "../../api/types";
import { UNITS } from "../../history/units";
import { Unanswered, useAnswer } from "../../site/patience";
import { askTable, unlessTurnedAway } from "../../table/membership";
import { tokenFor } from "../../table/memory";
import { Topic } from "../../ui/article";
import { formatNumber } from "../../ui/format";
import { ownReview, type Played } from "./attempt";
import { DaysSharing } from "./days-sharing";
import { Histogram } from "./histogram";
import { t } from "./texts";

type Figures = Api["DayFigures"] & Partial<Api["DayResult"]>;
type ResultProps = { played: Played; day: string; streak: number };

/** Its table also makes sure that the game is counted. Another device has only the day's figures. */
export async function figuresFor({ game: { record } }: Played): Promise<Figures> {
  const { table = "", day } = record;
  const own = tokenFor(table) && askTable<Figures>(table, "/daily").catch(unlessTurnedAway);
  return (await own) || api<Figures>(`/daily/${day}`);
}

export function DaysResult({ played, day, streak }: ResultProps) {
  const asked = useAnswer(played.game.id, () =>
    Promise.all([figuresFor(played), ownReview(played.game)]),
  );
  if (!asked.answer) {
    return (
      <Unanswered asked={asked}>
        <p class="notice">{t("coming")}</p>
      </Unanswered>
    );
  }
  const [figures, review] = asked.answer;
  const [{ total, loss }] = review.players;
  const solver = figures.solver_total;
  function standing(kind: "totals" | "losses", isAhead: (points: number) => boolean) {
    const ahead = figures[kind].reduce((sum, it) => sum + (isAhead(it.points) ? it.games : 0), 0);
    const [place, games] = [ahead + 1, figures.games].map((it) => formatNumber(it));
    return figures.games > 1 && t(`standing.${kind}`, { place, games });
  }
  return (
    <div class="days-result">
      <Topic title={t("points", { count: total })}>
        {standing("totals", (points) => points > total) || t("standing.alone")}
        <Histogram
          bars={figures.totals}
          range={[100, 349]}
          own={{ points: total, label: t("you") }}
          other={solver === null ? undefined : { points: solver, label: t("solver") }}
          label={t("totals")}
        />
        {solver !== null && t("solver.scored", { count: solver })}
        {solver !== null && solver < total && <p class="hint">{t("solver.beaten")}</p>}
        {figures.solver_game && (
          <a class="button" href={`/daily?day=${day}&with=solver`}>
            {t("solver.compare")}
          </a>
        )}
      </Topic>
      <Topic title={t("lost_points", { loss: UNITS.points.amount(loss) })}>
        {standing("losses", (points) => points < Math.floor(loss))}
        <Histogram
          bars={figures.losses}
          range={[0, 99]}
          own={{ points: loss, label: t("you") }}
          label={t("losses")}
        />
        {t("loss.about")}
        <a class="button" href={played.address}>
          {t("review")}
        </a>
      </Topic>
      <DaysSharing record={played.game.record} {...{ review, day, streak }} />
    </div>
  );
}
