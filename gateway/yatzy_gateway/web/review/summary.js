/** A game in sum: one player's luck and skill, and everyone side by side. */

import { figureTable, topic } from "../advice/article.js";
import { percent } from "../advice/figures.js";
import { avatar } from "../core/avatar.js";
import { h } from "../core/dom.js";
import { formatList, formatNumber } from "../core/i18n.js";
import { markBadge } from "./marks.js";
import { isOptimal, isUnsolved } from "./measure-words.js";
import { t } from "./texts.js";
import { withSign } from "./units.js";

/** @import { Review, ReviewedPlayer } from "../advice/interface.js" */
/** @import { Unit } from "./units.js" */

/**
 * Rounded so that the printed figures add up too: luck takes what the rounding leaves over.
 * @param {ReviewedPlayer} player
 * @param {Unit} unit
 */
function account(player, { step }) {
  /** @param {number} value */
  const rounded = (value) => Math.round(value / step) * step + 0;
  const outcome = rounded(player.par + player.luck - player.loss);
  const [par, loss] = [rounded(player.par), rounded(player.loss)];
  return { outcome, par, loss, luck: rounded(outcome - par + loss) };
}

/**
 * @param {Review} review
 * @param {number} seat
 * @param {Unit} unit
 */
export function playerSummary(review, seat, unit) {
  const player = review.players[seat];
  const { outcome, par, luck, loss } = account(player, unit);
  /** @type {(key: string, value: string) => HTMLElement} */
  const term = (key, value) =>
    h("div", { class: key }, h("dt", null, t(key)), h("dd", null, value));
  const own = player.choices.filter((choice) => !choice.by_stand_in);
  const counts = Object.keys(review.marks)
    .map((mark) => ({ mark, count: own.filter((choice) => choice.mark === mark).length }))
    .filter(({ count }) => count > 0)
    .map(({ mark, count }) => h("li", null, markBadge(mark), ` × ${count}`));
  const notes = [
    own.length > 0 &&
      t("best_moves", {
        best: own.filter((choice) => choice.loss === 0 || isOptimal(choice)).length,
        all: own.length,
      }),
    typeof player.percentile === "number" && t("percentile", { share: percent(player.percentile) }),
    player.stand_in_loss && t("stand_in_loss", { loss: unit.amount(player.stand_in_loss) }),
    review.rule_changes?.length && t("par_moved"),
    own.some(isUnsolved) && t("early_unmarked"),
  ];
  return [
    h(
      "dl",
      { class: "account" },
      term("par", unit.amount(unit.sign * par)),
      term("luck", withSign(unit, luck)),
      term("loss", withSign(unit, -loss)),
      term("outcome", `= ${unit.axis(unit.sign * outcome)}`),
    ),
    h("p", { class: "hint" }, t(`account.${unit.name}`), " ", notes.filter(Boolean).join(" ")),
    counts.length > 0 && h("ul", { class: "mark-counts" }, counts),
  ];
}

/**
 * @param {Review} review
 * @param {Unit} unit
 */
export function comparison(review, unit) {
  if (review.players.length < 2) return null;
  /** @param {"best_played" | "luckiest"} key */
  function honour(key) {
    const names = review[key].map((seat) => review.players[seat].name);
    return (
      names.length > 0 && h("div", null, h("dt", null, t(key)), h("dd", null, formatList(names)))
    );
  }
  const rows = [...review.players.entries()]
    .sort(([, one], [, other]) => other.total - one.total)
    .map(([seat, player]) => {
      const { luck, loss } = account(player, unit);
      const name = h(
        "span",
        { class: "named" },
        avatar(player.name, seat, review.players),
        h("span", null, player.name),
      );
      return [name, withSign(unit, luck), withSign(unit, -loss), formatNumber(player.total)];
    });
  return topic(
    t("everyone"),
    h("dl", { class: "honours" }, honour("best_played"), honour("luckiest")),
    figureTable([t("player"), t("luck"), t("loss"), t("outcome")], rows),
  );
}
