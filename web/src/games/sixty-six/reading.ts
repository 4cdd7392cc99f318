/** What this device's reader has dismissed. The server deals on without waiting for anyone. */

import type { View } from "../../api/types";
import { stored } from "../../ui/storage";
import type { Game, Told } from "./shapes";

type Bookmark = {
  code: string;
  game: number;
  /** How many settlements have been dismissed. */
  read: number;
  /** The one being read, which the view loses when a new game begins. */
  shown: Told | null;
};

const MOST_GAMES = 10;

export const introduced = stored("sixty-six-introduced", 1, false);
const bookmarks = stored<(Bookmark | null)[]>("sixty-six-reading", 1, []);

export function bookmarkIn({
  code,
  game_number: game,
  game: { rows, deal },
}: View<Game>): Bookmark {
  const kept = bookmarks.value.find((each) => each?.code === code && each.game === game);
  // A server that is restored from a backup takes deals back.
  if (kept && kept.read + (kept.shown ? 1 : 0) <= rows.length) return kept;
  // Someone who arrives is shown the latest settlement, unless play has moved on to the cards.
  const unread = kept || deal?.stage === "play" ? 0 : 1;
  return { code, game, read: Math.max(0, rows.length - unread), shown: null };
}

export function keepBookmark(bookmark: Bookmark) {
  const { code, game } = bookmark;
  const others = bookmarks.read().filter((each) => each?.code !== code || each.game !== game);
  bookmarks.write([bookmark, ...others].slice(0, MOST_GAMES));
}

/** A bookmark at a settlement that was never dismissed, in a game before `game`. */
export function leftUnread(view: View, game: number) {
  return bookmarks
    .read()
    .find(
      (each) => each?.code === view.code && each.game < game && each.shown && !isOld(each, view),
    );
}

/** Once the game after it is over too, it is no longer "the last game". */
export function isOld({ game }: Bookmark, { game_number: latest, phase }: View) {
  return game < (phase === "playing" ? latest - 1 : latest);
}
