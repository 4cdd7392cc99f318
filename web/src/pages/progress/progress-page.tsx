/** /progress: the grade, the weak spots and the way to practice. */

import "./progress.css";
import { signal } from "@preact/signals";
import { pause } from "../../api/http";
import { loadCatalogue } from "../../games/catalogue";
import { catchUp, unreadyGames } from "../../history/catching-up";
import { counts } from "../../history/game";
import { lessonsOf } from "../../history/lessons";
import { dueAmong } from "../../history/practice";
import { measured, ownersName, recentGames, seriesOf } from "../../history/series";
import { importsUnderWay, listGames, onGamesAdded } from "../../history/store";
import { t as historyTexts } from "../../history/texts";
import type { Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { Topic } from "../../ui/article";
import { ListText } from "../../ui/controls";
import { formatDay } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { GradeCard } from "./grade-card";
import { LossPlot } from "./loss-plot";
import { chosenSeries, SeriesChoice } from "./series-choice";
import { t } from "./texts";
import { WeakSpotList } from "./weak-spot-list";

/** A game that has just ended has its review by then, and the page need not change under the reader. */
const CATCH_UP_MS = 800;

async function readProgress() {
  const { games, fault } = await listGames();
  return {
    fault,
    owner: ownersName(games),
    series: seriesOf(games).filter(({ plays }) => measured(plays).length > 0),
    lessons: await lessonsOf([...recentGames(games)].filter(counts)),
    practice: await dueAmong(games),
    waiting: (await unreadyGames(games)).length,
  };
}

export async function open(visit: Visit) {
  const progress = signal<Awaited<ReturnType<typeof readProgress>> | null>(null);
  const asked = signal(visit.query);
  /** Readings go one at a time, so that the last to be shown is the newest. */
  let reading = Promise.resolve();
  let catchingUp = Promise.resolve();

  function reread() {
    const read = async () => {
      progress.value = await readProgress();
    };
    reading = reading.then(read, read);
    return reading;
  }

  async function refresh() {
    await reread();
    if (!progress.value?.waiting) return;
    catchingUp = catchingUp.then(() => catchUp(visit.signal, reread)).then(reread);
  }

  /** In the address, so that the way back from an example leads to the same figures. */
  function choose(query: URLSearchParams) {
    asked.value = query;
    history.replaceState(null, "", `?${query}`);
  }

  onGamesAdded(visit.signal, refresh);
  const [catalogue] = await Promise.all([loadCatalogue().catch(() => []), refresh()]);
  await Promise.race([catchingUp, pause(CATCH_UP_MS)]);
  return () => {
    if (!progress.value) return null;
    const isImporting = importsUnderWay.value > 0;
    const { fault, owner, series, lessons, practice, waiting } = progress.value;
    const shown = chosenSeries(series, asked.value);
    const isShared = series.some(({ player }) => player !== shown?.player);
    const player = isShared ? shown?.player || (owner ?? "") : undefined;
    return (
      <Shell title={historyTexts("progress")}>
        <h1>{historyTexts("progress")}</h1>
        {fault && <p class="notice error">{historyTexts(`fault.${fault}`)}</p>}
        {(isImporting || waiting > 0) && (
          <p class="notice" role="status">
            {isImporting ? t("importing") : t("waiting", { count: waiting })}
          </p>
        )}
        {shown && <SeriesChoice all={series} {...{ shown, owner, catalogue }} onChoose={choose} />}
        {shown && <GradeCard series={shown} catalogue={catalogue} />}
        {!shown && waiting === 0 && !isImporting && <NoGames />}
        <PracticeLink {...practice} />
        {shown && (
          <WeakSpotList key={shown.kind + shown.player} series={shown} {...{ lessons, player }} />
        )}
        {shown && <LossPlot series={shown} />}
      </Shell>
    );
  };
}

function NoGames() {
  return (
    <Topic title={t("empty")}>
      {t("empty.about")}
      <a class="button primary" href="/">
        {t("play")}
      </a>
    </Topic>
  );
}

function PracticeLink({ due, nextAt, learnt }: Awaited<ReturnType<typeof dueAmong>>) {
  const otherwise = nextAt ? t("practice.next", { day: formatDay(nextAt) }) : t("practice.none");
  const now = due.length > 0 ? t("practice.due", { count: due.length }) : otherwise;
  const hint = learnt > 0 ? `${now} ${t("practice.learnt", { learnt })}` : now;
  return (
    <a class="card list-row progress-link" href="/practice">
      {due.length > 0 ? (
        <span class="due-count" aria-hidden="true">
          {due.length}
        </span>
      ) : (
        <Icon name="die" />
      )}
      <ListText title={t("practice")} hint={hint} />
      <Icon name="forward" />
    </a>
  );
}
