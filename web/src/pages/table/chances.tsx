/** Each player's live chance of winning, where the host shows it. */

import { signal } from "@preact/signals";
import type { Api, View } from "../../api/types";
import { chanceText, markedChance } from "../../coach/chance";
import type { TableStore } from "../../table/store";
import { Icon } from "../../ui/icon";
import { t } from "./settings-texts";

/** The last chances stand this long after a move, so that they do not blink while new ones come. */
const STALE_MS = 2000;

export function showsChances(view: View) {
  return Boolean(view.shows_chances) && view.phase === "playing" && view.players.length > 1;
}

export class ChancesFeed {
  readonly latest = signal<Api["ChancesMessage"] | null>(null);
  #timer = 0;

  constructor(table: TableStore) {
    table.follow(({ view }) => {
      if (!showsChances(view)) return this.#take(null);
      // Further moves do not put it off.
      if (this.latest.peek()?.version !== view.version)
        this.#timer ||= setTimeout(() => this.#take(null), STALE_MS);
    });
    const stop = table.chances.subscribe((message) => this.#take(message));
    table.signal.addEventListener("abort", stop);
  }

  #take(message: Api["ChancesMessage"] | null) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.latest.value = message;
  }
}

/** It takes the same room with and without a figure. */
export function Chance({ feed, seat }: { feed: ChancesFeed; seat: number }) {
  const { chances, exact = false } = feed.latest.value ?? {};
  const chance = chances?.[seat];
  const words =
    chance === undefined
      ? t("chance.unknown")
      : t(exact ? "chance.exact" : "chance.estimate", { chance: chanceText(chance, exact) });
  return (
    <span class="player-chance" role="img" aria-label={words} title={words}>
      <Icon name="crown" />
      <span class="chance-bar" style={{ "--chance": chance ?? 0 }} />
      <span class="chance-figure">{chance === undefined ? "–" : markedChance(chance, exact)}</span>
    </span>
  );
}
