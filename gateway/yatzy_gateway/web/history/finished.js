/** What happens to a game that has just ended: it is checked, kept and reviewed. */

import { hasPart } from "../advice/families.js";
import { ruleSets } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { stored } from "../core/storage.js";
import { stylesReady } from "../core/styles.js";
import { toast } from "../core/toast.js";
import { checkButton } from "../fairness/report.js";
import { findWitness } from "../fairness/witness.js";
import { withSummary } from "./format.js";
import { keepReview } from "./reviews.js";
import { findGame, keepGame } from "./store.js";
import { t } from "./texts.js";

/** @import { GameRecord, StoredGame } from "./format.js" */
/** @import { View } from "../table/interface.js" */

const MOST_REMEMBERED = 100;

/** So that a game which the player has deleted does not return when its table is opened. */
const keptOnce = stored("kept-games", 1, /** @type {string[]} */ ([]));

/**
 * @param {GameRecord} record
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<import("../core/dom.js").Child>} the buttons to show under the result
 */
export async function keepFinishedGame(record, view, signal) {
  const family = (await ruleSets()).find(({ name }) => name === record.rules)?.family ?? "";
  const witness = findWitness(view.code, record.game_number, record.fairness?.commitment ?? "");
  const seats = ownSeats(record, view);
  const fresh = await withSummary({ record, family, seats, witness, review: null });
  const known = await findGame(fresh.id);
  const game = known ?? fresh;
  if (!known && seats.length > 0 && !keptOnce.read().includes(game.id)) await keep(game);

  /** @param {MouseEvent} event */
  async function openReview(event) {
    // A spectator's device keeps a game only when asked to show it.
    event.preventDefault();
    if (!(await findGame(game.id))) await keepGame(game);
    if (!signal.aborted) navigate(`/review/${game.id}`);
  }
  const link = { class: "button open-review", href: `/review/${game.id}`, onclick: openReview };
  await stylesReady();
  return [hasPart(family, "review") && h("a", link, icon("chart"), t("review")), checkButton(game)];
}

/** @param {StoredGame} game */
async function keep(game) {
  const fault = await keepGame(game);
  if (fault) toast(t(`fault.${fault}`));
  else keptOnce.write([...keptOnce.read(), game.id].slice(-MOST_REMEMBERED));
  // If the analysis is down now, the review page asks again.
  if (hasPart(game.family, "review")) keepReview(game).catch(() => {});
}

/**
 * @param {GameRecord} record
 * @param {View} view
 */
function ownSeats(record, { game_number: gameNumber, you, players }) {
  if (record.game_number === gameNumber) return you.seats;
  const names = you.seats.map((seat) => players[seat].name);
  return record.players.flatMap(({ name, bot }, seat) =>
    !bot && names.includes(name) ? seat : [],
  );
}
