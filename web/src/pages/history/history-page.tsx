/** /history: the games that this device has kept. */

import "./history.css";
import { signal } from "@preact/signals";
import { pause } from "../../api/http";
import { loadCatalogue } from "../../games/catalogue";
import { awaitedGames } from "../../history/awaited";
import { checkBests } from "../../history/bests";
import { catchUp, isUnready } from "../../history/catching-up";
import { checkRemainingGames, waitsForDay } from "../../history/checking";
import { collectAwaited } from "../../history/collect";
import { exportHistory } from "../../history/file";
import { isUnchecked } from "../../history/game";
import { deleteGames, importsUnderWay, listGames, onGamesAdded } from "../../history/store";
import { t as historyTexts } from "../../history/texts";
import { askPatiently } from "../../site/patience";
import type { Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { Topic } from "../../ui/article";
import { Button, ListText } from "../../ui/controls";
import { ask } from "../../ui/dialog";
import { percent } from "../../ui/format";
import { Icon } from "../../ui/icon";
import { toast } from "../../ui/toast";
import { FileDesk } from "./file-desk";
import { Bests, Games } from "./lists";
import { t } from "./texts";

/** Catching up is mostly done by then, and the list need not change under the reader. */
const CATCH_UP_MS = 800;
/** So many unchecked games are told of by their own marks in the list. */
const FEW = 20;

export async function open(visit: Visit) {
  const catalogue = await loadCatalogue().catch(() => []);
  const kept = signal(await listGames());
  /** The tables at which a game of this device's is not over. */
  const running = signal<string[]>([]);
  /** How far an export has come. Thousands of games take seconds. */
  const exported = signal<number | null>(null);
  const deletions = signal(0);

  async function reread() {
    kept.value = await listGames();
  }

  /** Fetches missed games, and checks those that wait for it. */
  async function complete() {
    const awaited = awaitedGames().length;
    running.value = await collectAwaited();
    if (awaited > 0) await reread();
    const { games } = kept.value;
    if (!games.some((game) => isUnready(game) || waitsForDay(game))) return;
    await checkBests(games, catalogue);
    await reread();
    // The rest takes minutes after a large import, and the page does not wait for it.
    catchUp(visit.signal, reread)
      .then(reread)
      .then(() => askPatiently(() => checkRemainingGames(), visit.signal, reread))
      .then(reread, () => {});
  }

  async function refresh() {
    await Promise.race([complete(), pause(CATCH_UP_MS)]);
  }

  async function exportAll() {
    if (exported.value !== null) return;
    exported.value = 0;
    const note = (share: number) => (exported.value = share);
    await exportHistory(note).catch(() => toast(t("export.failed"), "error"));
    exported.value = null;
  }

  async function remove(key: "delete" | "delete_all", games: { id: string }[]) {
    const question = { title: t(`${key}.ask`), body: t("delete.final"), yes: t(key), danger: true };
    if (!(await ask(question))) return;
    await deleteGames(games.map(({ id }) => id)).catch(() => toast(t("delete.failed"), "error"));
    deletions.value++;
    await reread();
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  // The desk tells of its own imports, but not of one that was begun on an earlier visit.
  if (importsUnderWay.value > 0) onGamesAdded(visit.signal, () => reread().then(refresh));
  await refresh();
  return () => {
    const { games, fault } = kept.value;
    const unchecked = games.filter(isUnchecked).length;
    const listed = { games, catalogue };
    return (
      <Shell title={historyTexts("title")}>
        <h1>{historyTexts("title")}</h1>
        {/* What it said of a file may be untrue after a deletion. */}
        <FileDesk key={deletions.value} {...listed} onChange={() => reread().then(refresh)} />
        {fault && <p class="notice error">{historyTexts(`fault.${fault}`)}</p>}
        {running.value.map((code) => (
          <p class="notice">{t("awaited", { code })}</p>
        ))}
        {unchecked > FEW && <p class="notice">{t("unchecked", { unchecked })}</p>}
        {games.length > 0 && (
          <a class="card list-row progress-link" href="/progress">
            <Icon name="chart" />
            <ListText title={historyTexts("progress")} hint={t("progress.about")} />
            <Icon name="forward" />
          </a>
        )}
        <Bests {...listed} />
        <Games {...listed} onDelete={(game) => remove("delete", [game])} />
        {games.length > 0 && (
          <Topic title={t("keeping")}>
            {t("keeping.about")}
            <div class="row history-actions">
              <Button icon="download" data-key="export" onClick={exportAll}>
                {exported.value ? percent(exported.value) : t("export")}
              </Button>
              <Button look="danger" onClick={() => remove("delete_all", games)}>
                {t("delete_all")}
              </Button>
            </div>
          </Topic>
        )}
      </Shell>
    );
  };
}
