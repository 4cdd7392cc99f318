/** A finished day's game among the others, and the lines to share. */

import { useRef } from "preact/hooks";
import { api } from "../../api/http";
import type { Api } from "../../api/types";
import { LinkButton } from "../../history/links";
import { UNITS } from "../../history/units";
import { Unanswered, useAnswer } from "../../site/patience";
import { copy, ShareButton } from "../../site/share-link";
import { t as common } from "../../site/texts";
import { askTable, unlessTurnedAway } from "../../table/membership";
import { tokenFor } from "../../table/memory";
import { Topic } from "../../ui/article";
import { Button } from "../../ui/controls";
import { formatDate, formatNumber } from "../../ui/format";
import { ownReview, type Played, type SheetReview } from "./attempt";
import { Histogram } from "./histogram";
import { t } from "./texts";

type Figures = Api["DayFigures"] & Partial<Api["DayResult"]>;
type ResultProps = { played: Played; day: string; streak: number };

/** From no loss at all to the worst mark. */
const ROUND_SIGNS = { perfect: "🟩", close: "🟨", inaccuracy: "🟧", blunder: "🟥" };
const SIGNS_A_LINE = 5;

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
  const others = figures.games - 1;
  const solver = figures.solver_total;
  const count = (bars: Api["Bar"][], isBehind: (points: number) => boolean) =>
    bars.reduce((sum, { points, games }) => sum + (isBehind(points) ? games : 0), 0);
  const standing = (kind: "total" | "loss", behind: number) =>
    others > 0
      ? t(`standing.${kind}`, {
          behind: formatNumber(behind),
          others: formatNumber(others),
          count: others,
        })
      : t("standing.alone");
  const byTotal = standing(
    "total",
    count(figures.totals, (points) => points < total),
  );
  const byLoss = standing(
    "loss",
    count(figures.losses, (points) => points > loss),
  );
  return (
    <div class="days-result">
      <Topic title={t("points", { count: total })}>
        {byTotal}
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
        {others > 0 && byLoss}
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
      <Sharing played={played} lines={linesToShare(review, day, streak)} />
    </div>
  );
}

/** They tell how well each round was played, and nothing of what was rolled or entered. */
function linesToShare(
  { players: [player], boxes, marks }: SheetReview,
  day: string,
  streak: number,
) {
  const signs = boxes.map((_, at) => {
    const round = player.choices.filter((choice) => choice.round === at + 1);
    const worst = Math.max(...round.map(({ loss }) => loss));
    const mark = (["blunder", "inaccuracy"] as const).find((name) => worst >= marks[name]);
    return (
      ROUND_SIGNS[mark ?? (worst > 0 ? "close" : "perfect")] + ((at + 1) % SIGNS_A_LINE ? "" : "\n")
    );
  });
  return [
    `Yatzy · ${formatDate(day, "long")}`,
    `${t("points", { count: player.total })} · ${t("lost_points", { loss: UNITS.points.amount(player.loss) })}`,
    signs.join("").trimEnd(),
    ...(streak > 1 ? [`🔥 ${common("streak", { count: streak })}`] : []),
    `${location.origin}/daily`,
  ].join("\n");
}

function Sharing({ played, lines }: { played: Played; lines: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <Topic title={t("share")}>
      <textarea
        ref={field}
        readOnly
        rows={lines.split("\n").length}
        value={lines}
        aria-label={t("share")}
      />
      <p class="hint">{t("share.about", ROUND_SIGNS)}</p>
      <div class="button-row">
        <ShareButton shared={{ text: lines }} />
        <Button icon="copy" onClick={() => copy(field.current, t("share.copied"))}>
          {t("share.copy")}
        </Button>
        <LinkButton record={played.game.record} kind="challenge" />
      </div>
    </Topic>
  );
}
