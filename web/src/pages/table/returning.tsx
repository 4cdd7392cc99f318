/** Tells a player who comes back what has happened since they last looked. */

import { type Signal, signal } from "@preact/signals";
import type { Api, LogEntry } from "../../api/types";
import { askPatiently } from "../../site/patience";
import type { TableStore } from "../../table/store";
import { openNews } from "../../ui/dialog";
import { type Look, lastLookAt, noteLook } from "./last-look";
import { afterOwnMove, inShort } from "./missed";
import { type News, SinceLast } from "./since-last";

/** A shorter gap is a lost connection or a reload, and the board tells enough. */
const LONG_ABSENCE_MS = 10 * 60_000;
/** Of 100 events each, from the latest back. */
const MOST_LOG_PAGES = 3;

let hasBeenAtATable = false;

export function followReturns(table: TableStore) {
  const { code } = table;
  let look: Look = lastLookAt(code) ?? { code, version: table.view.version };
  /** By this device's clock. Someone who reloads has not been away. */
  let returnedAt = isReload() ? 0 : Date.now();
  let isCatchingUp = false;
  hasBeenAtATable = true;

  function note(latest: Omit<Look, "code">) {
    look = { code, ...latest };
    noteLook(look);
  }

  function wasAway(since: number) {
    const longAgo = Date.now() - LONG_ABSENCE_MS;
    const limit = table.view.leisurely ? Math.max(longAgo, returnedAt) : longAgo;
    return since <= limit + table.clockOffset;
  }

  async function catchUp() {
    if (isCatchingUp || document.hidden) return;
    const { version } = table.view;
    if (version <= look.version) return note({ version });
    isCatchingUp = true;
    // Without the log there is nothing to tell, and the table's own socket says what is wrong.
    const news = await fetchNews(table, look.version).catch(() => null);
    if (news && (look.isUnread || wasAway(news.since))) {
      note({ version: look.version, isUnread: true });
      keepMissedGames(table, news);
      await show(table, signal(news), look.version);
      // Leaving the page closes the dialog too, but does not dismiss it.
      if (table.signal.aborted) return;
    }
    note({ version: table.view.version });
    isCatchingUp = false;
  }

  catchUp();
  table.follow(({ view: { version } }) => {
    if (isCatchingUp || version === look.version) return;
    // The first view of a new socket comes before the connection counts as online.
    const isWatched = !document.hidden && table.connection.peek() === "online";
    if (isWatched && version === look.version + 1) note({ version });
    else catchUp();
  });
  function comeBack() {
    returnedAt = Date.now();
    catchUp();
  }
  document.addEventListener("visibilitychange", comeBack, { signal: table.signal });
}

function isReload() {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return !hasBeenAtATable && arrival?.type === "reload" && arrival.name === location.href;
}

/** The table's page keeps only the last game by itself. The table's home makes up for a failure. */
function keepMissedGames({ view }: TableStore, { games }: News) {
  if (games.length === 0) return;
  import("../../history/table-games").then(
    (history) => history.keepMissedGames(view, games),
    () => {},
  );
}

/** What happens while it is open is added, so that dismissing it passes over nothing. */
async function show(table: TableStore, news: Signal<News>, after: number) {
  let askedAt = news.peek().version;
  const stop = table.follow(async ({ view: { version } }) => {
    if (version === askedAt) return;
    askedAt = version;
    const latest = await fetchNews(table, after).catch(() => null);
    if (latest?.version === askedAt) news.value = latest;
  });
  await openNews(
    (close) => <SinceLast table={table} news={news.value} onRead={close} />,
    table.signal,
  );
  stop();
}

/** Null if nothing is worth telling. */
async function fetchNews(table: TableStore, after: number): Promise<News | null> {
  const { view } = table;
  const ask = <Answer,>(path: string) => askPatiently(() => table.api<Answer>(path), table.signal);
  let read: LogEntry[] = [];
  let isCut = true;
  for (let pages = 0; isCut && pages < MOST_LOG_PAGES; pages++) {
    const page = await ask<Api["LogPage"]>(`/log?before=${read[0]?.version ?? view.version + 1}`);
    read = [...page.entries, ...read];
    isCut = page.more && read[0].version > after + 1;
  }
  const unseen = read.filter(({ version }) => version > after);
  const missed = afterOwnMove(unseen, view);
  if (missed.length === 0) return null;
  isCut &&= missed.length === unseen.length;
  const first = isCut ? (await ask<Api["LogPage"]>(`/log?after=${after}`)).entries[0] : missed[0];
  const mayHaveGames = isCut || missed.some(({ kind }) => kind === "game_finished");
  const listed = mayHaveGames ? (await ask<Api["GamesPage"]>("/games")).games : [];
  const games = listed.filter((game) => game.finished_at >= first.at);
  const entries = inShort(missed);
  if (games.length + entries.length === 0) return null;
  return { version: view.version, since: first.at, games, entries, isCut };
}
