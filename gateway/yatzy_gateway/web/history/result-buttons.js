/** Under a table's result: the ways to the review and to the check. */

import { hasPart } from "../advice/families.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { stylesReady } from "../core/styles.js";
import { checkButton } from "../fairness/report.js";
import { checkPatiently, isUnchecked } from "./checking.js";
import { findGame, keepGame } from "./store.js";
import { t } from "./texts.js";

/**
 * @param {import("./format.js").StoredGame} game
 * @param {AbortSignal} signal
 */
export async function resultButtons(game, signal) {
  /** @param {MouseEvent} event */
  async function openReview(event) {
    // A spectator's device keeps a game only when asked to show it.
    event.preventDefault();
    if (!(await findGame(game.id))) await keepGame(game);
    if (!signal.aborted) navigate(`/review/${game.id}`);
  }
  const link = { class: "button open-review", href: `/review/${game.id}`, onclick: openReview };
  await stylesReady();
  const check = checkButton(game);
  if (isUnchecked(game)) {
    checkPatiently(game, signal).then(
      (checked) => check.replaceWith(checkButton(checked)),
      () => {},
    );
  }
  return [hasPart(game.family, "review") && h("a", link, icon("chart"), t("review")), check];
}
