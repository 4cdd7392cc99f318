/** The habits that cost most, each with its advice and the player's own examples. */

import { moveText } from "../../games/sheet/coach/moves";
import { FEWEST_FOR_GRADE } from "../../history/grade";
import type { Lessons } from "../../history/lessons";
import { measured, type Series } from "../../history/series";
import { type Example, type WeakSpot, weakSpots } from "../../history/weak-spots";
import { Topic } from "../../ui/article";
import { DiceRow } from "../../ui/dice";
import { formatNumber, percent, sentences } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { t as habitTexts } from "./habit-texts";
import { t } from "./texts";

const SHOWN_AT_ONCE = 3;
/** In points a game. */
const LEAST_COST = 0.5;

type Props = { series: Series; lessons: Map<string, Lessons> };

export function WeakSpotList({ series, lessons }: Props) {
  const { family, rules } = series.plays[0].game;
  if (family !== "sheet") return null;
  const games = measured(series.plays).map(({ game: { id }, seat }) =>
    (lessons.get(id)?.slips ?? []).flatMap((it) => (it.seat === seat ? { ...it, game: id } : [])),
  );
  const spots = weakSpots(games).filter(({ cost }) => cost >= LEAST_COST);
  if (spots.length === 0) return <Topic title={t("spots")}>{t("spots.none")}</Topic>;
  const rows = spots.map((spot) => (
    <Spot key={spot.habit} spot={spot} most={spots[0].cost} rules={rules} />
  ));
  const isUnsure = games.length < FEWEST_FOR_GRADE;
  return (
    <Topic title={t("spots")}>
      <p class="hint">
        {sentences(t("spots.about", { count: games.length }), isUnsure && t("spots.unsure"))}
      </p>
      <ol class="list weak-spots">{rows.slice(0, SHOWN_AT_ONCE)}</ol>
      {rows.length > SHOWN_AT_ONCE && (
        <details class="more">
          <summary>{t("spots.more", { more: rows.length - SHOWN_AT_ONCE })}</summary>
          <ol class="list weak-spots">{rows.slice(SHOWN_AT_ONCE)}</ol>
        </details>
      )}
    </Topic>
  );
}

function Spot({ spot, most, rules }: { spot: WeakSpot; most: number; rules: string }) {
  const { habit, cost, examples } = spot;
  return (
    <li>
      <div class="weak-spot-head">
        <h3>{habitTexts(habit)}</h3>
        <strong>{formatNumber(cost, 1)}</strong>
      </div>
      <div class="weak-spot-bar" style={{ width: `${(100 * cost) / most}%` }} />
      <p>{`${habitTexts(`${habit}.advice`)}: ${evidenceText(spot)}.`}</p>
      <div class="weak-spot-actions">
        <details class="more">
          <summary>{t("examples")}</summary>
          <ul class="list">
            {examples.map((example) => (
              <ExampleRow example={example} rules={rules} />
            ))}
          </ul>
        </details>
        {examples.some(({ gravity }) => gravity) && (
          <a class="button quiet" href={`/practice?habit=${habit}`}>
            {t("practise")}
            <span class="visually-hidden">: {habitTexts(habit)}</span>
          </a>
        )}
      </div>
    </li>
  );
}

function evidenceText({ evidence, each, times }: WeakSpot) {
  if (!evidence) return habitTexts("evidence.each", { count: times, each: formatNumber(each, 1) });
  const { kind, played, best } = evidence;
  const word = (value: number) => (kind === "bonus" ? percent(value) : formatNumber(value, 1));
  return habitTexts(`evidence.${kind}`, { played: word(played), best: word(best) });
}

function ExampleRow({ example, rules }: { example: Example; rules: string }) {
  const { game, seat, number, dice, move, best, previews, loss } = example;
  const text = (each: string) => moveText(each, { rules, previews });
  return (
    <li>
      <a class="list-row" href={`/review/${game}?player=${seat + 1}&choice=${number}`}>
        <span class="list-text">
          <DiceRow dice={dice} />
          <span class="hint">{t("example.played", { move: text(move) })}</span>
          <span class="hint">{t("example.best", { move: text(best) })}</span>
        </span>
        <strong>{formatNumber(-loss, 1)}</strong>
        <Icon name="forward" />
      </a>
    </li>
  );
}
