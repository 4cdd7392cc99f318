/** The habits that cost most, each with its advice and the player's own examples. */

import { useEffect, useRef, useState } from "preact/hooks";
import { moveText } from "../../games/sheet/coach/moves";
import { FEWEST_FOR_GRADE, MOST_IN_GRADE } from "../../history/grade";
import type { Lessons } from "../../history/lessons";
import { isUnaided, playsForSpots, type Series } from "../../history/series";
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

/** `player` is given on a shared phone. */
type Props = { series: Series; lessons: Map<string, Lessons>; player?: string };

export function WeakSpotList({ series, lessons, player }: Props) {
  /** The habit whose example the reader has come back from. */
  const [visited] = useState<unknown>(history.state?.examples);
  const { family, rules } = series.plays[0].game;
  if (family !== "sheet") return null;
  const plays = playsForSpots(series);
  const games = plays.map(({ game: { id }, seat }) =>
    (lessons.get(id)?.slips ?? []).flatMap((it) => (it.seat === seat ? { ...it, game: id } : [])),
  );
  const spots = weakSpots(games).filter(({ cost }) => cost >= LEAST_COST);
  if (spots.length === 0) return <Topic title={t("spots")}>{t("spots.none")}</Topic>;
  const rows = spots.map((spot) => (
    <Spot
      key={spot.habit}
      most={spots[0].cost}
      isOpen={spot.habit === visited}
      {...{ spot, rules, player }}
    />
  ));
  const count = Math.min(games.length, MOST_IN_GRADE);
  const isUnsure = count < FEWEST_FOR_GRADE;
  const about = !isUnsure && plays.every(isUnaided) ? "spots.about.graded" : "spots.about";
  return (
    <Topic title={t("spots")}>
      <p class="hint">{sentences(t(about, { count }), isUnsure && t("spots.unsure"))}</p>
      <ol class="list weak-spots">{rows.slice(0, SHOWN_AT_ONCE)}</ol>
      {rows.length > SHOWN_AT_ONCE && (
        <details
          class="more"
          open={spots.slice(SHOWN_AT_ONCE).some(({ habit }) => habit === visited)}
        >
          <summary>{t("spots.more", { more: rows.length - SHOWN_AT_ONCE })}</summary>
          <ol class="list weak-spots">{rows.slice(SHOWN_AT_ONCE)}</ol>
        </details>
      )}
    </Topic>
  );
}

type SpotProps = { spot: WeakSpot; most: number; rules: string; player?: string; isOpen: boolean };

function Spot({ spot, most, rules, player, isOpen }: SpotProps) {
  const { habit, cost, fall, examples } = spot;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const practice = new URLSearchParams({ habit, ...(player !== undefined && { player }) });
  const noteVisit = () => history.replaceState({ examples: habit }, "");
  return (
    <li ref={row}>
      <div class="weak-spot-head">
        <h3>{habitTexts(habit)}</h3>
        <strong>{formatNumber(cost, 1)}</strong>
      </div>
      <div class="weak-spot-bar" style={{ width: `${(100 * cost) / most}%` }} />
      <p>{`${habitTexts(`${habit}.advice`)}: ${evidenceText(spot)}.`}</p>
      {fall && (
        <p class="hint">
          <strong>{t("spots.falling")}</strong>{" "}
          {t("spots.fall", {
            games: fall.games,
            before: formatNumber(fall.before, 1),
            after: formatNumber(fall.after, 1),
          })}
        </p>
      )}
      <div class="weak-spot-actions">
        <details class="more" open={isOpen}>
          <summary>{t("examples")}</summary>
          <ul class="list">
            {examples.map((example) => (
              <ExampleRow example={example} rules={rules} onOpen={noteVisit} />
            ))}
          </ul>
        </details>
        {examples.some(({ gravity }) => gravity) && (
          <a class="button quiet" href={`/practice?${practice}`}>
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

function ExampleRow({
  example,
  rules,
  onOpen,
}: {
  example: Example;
  rules: string;
  onOpen(): void;
}) {
  const { game, seat, number, dice, move, best, previews, loss } = example;
  const text = (each: string) => moveText(each, { rules, previews });
  return (
    <li>
      <a
        class="list-row"
        href={`/review/${game}?player=${seat + 1}&choice=${number}`}
        onClick={onOpen}
      >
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
