/** What this device's reader has dismissed. The server deals on without waiting for anyone. */

import { stored } from "../../core/storage.js";

/** @import { FinishedDeal } from "./interface.js" */

/** @typedef {{ deal: FinishedDeal, names: string[] }} Shown */
/**
 * @typedef {object} Bookmark
 * @property {string} code
 * @property {number} game
 * @property {number} read how many settlements have been dismissed
 * @property {Shown | null} shown the one being read, which the view loses when a new game begins
 */

const MOST_GAMES = 10;

export const introduced = stored("sixty-six-introduced", 1, false);
const bookmarks = stored("sixty-six-reading", 1, /** @type {Bookmark[]} */ ([]));

/**
 * @param {string} code
 * @param {number} game
 */
export function bookmarkIn(code, game) {
  return bookmarks.read().find((each) => each?.code === code && each.game === game);
}

/** @param {Bookmark} bookmark */
export function keepBookmark(bookmark) {
  const { code, game } = bookmark;
  const others = bookmarks.read().filter((each) => each?.code !== code || each.game !== game);
  bookmarks.write([bookmark, ...others].slice(0, MOST_GAMES));
}

/**
 * A bookmark at a settlement that was never dismissed, in a game before the given one.
 * @param {string} code
 * @param {number} game
 */
export function leftUnread(code, game) {
  return bookmarks.read().find((each) => each?.code === code && each.game < game && each.shown);
}
