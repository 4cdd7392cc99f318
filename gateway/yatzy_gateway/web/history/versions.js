/** Which of two versions of one game is to be believed. */

import { isVouchedFor } from "../fairness/check.js";
import { isSameGame, outlineOf } from "../fairness/sightings.js";
import { isUnchecked } from "./checking.js";

/** @import { Finding, Verdict } from "../fairness/check.js" */
/** @import { StoredGame } from "./format.js" */
/** @typedef {"added" | "known" | "replaced" | "left_out"} Fate */
/** @typedef {{ game: StoredGame, fate: Fate }} Arrival */

/** @param {StoredGame} game */
function credit({ check, seen }) {
  if (seen) return 3;
  if (check?.verdict === "failed") return 0;
  return check?.verdict === "passed" && isVouchedFor(check) ? 2 : 1;
}

/**
 * @param {StoredGame} game from a file
 * @param {StoredGame | null} held the one of that id that is here
 * @returns {Arrival}
 */
export function meet(game, held) {
  if (!held) return { game, fate: "added" };
  if (isSameGame(outlineOf(held.record), game.record)) return { game, fate: "known" };
  if (credit(game) > credit(held) && !isUnchecked(held)) return { game, fate: "replaced" };
  if (game.check?.verdict !== "passed") return { game, fate: "left_out" };
  const isOutdone = credit(held) > credit(game);
  /** @type {[Verdict, Finding["outcome"]]} */
  const [verdict, outcome] = isOutdone ? ["failed", "failed"] : ["disputed", "unknown"];
  const browser = [...game.check.browser, { name: "rival", outcome }];
  return { game: { ...game, check: { ...game.check, verdict, browser } }, fate: "left_out" };
}
