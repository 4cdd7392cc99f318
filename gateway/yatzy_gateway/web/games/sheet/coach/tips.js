/** A few tips for a sheet, each with the solver's numbers. They follow the numbers, not the lore. */

import { figureTable, topic } from "../../../advice/article.js";
import { percent } from "../../../advice/figures.js";
import { h } from "../../../core/dom.js";
import { formatNumber } from "../../../core/i18n.js";
import { diceRow } from "../../../dice/dice.js";
import { boxName } from "../words.js";
import { moveLabel } from "./moves.js";
import { t } from "./rules-texts.js";

/** @typedef {{ box: string, count: number, bonus_chance: number | null, expected_score: number }} FaceTip */

/** @param {number} points */
const score = (points) => formatNumber(points, 1);

/**
 * @param {import("../../../core/catalogue.js").RuleSet} rules
 * @param {any} figures
 */
export function drawTips({ name }, { tips, par, box_worth: worth, turn_expectations: aTurn }) {
  if (!tips) {
    const rows = Object.entries(aTurn).map(([box, points]) => [boxName(box, name), score(points)]);
    return topic(
      t("tips"),
      t("tips.without_table"),
      figureTable([t("tip.box"), t("tip.a_turn")], rows),
    );
  }
  const { dice, pair, pair_score: pairScore, draw, draw_score: drawScore } = tips.pair_or_draw;
  const cheapest = boxName(tips.cheapest_box, name);
  const dearest = Object.keys(worth).reduce((one, other) =>
    worth[other] > worth[one] ? other : one,
  );
  return topic(
    t("tips"),
    t("tips.par", { par: score(par) }),
    h("h3", null, t("tip.surplus")),
    t("tip.surplus.text"),
    surplusTable(tips.surplus, name),
    h("h3", null, t(pairScore > drawScore ? "tip.pair" : "tip.draw")),
    h("p", null, t("tip.pair.text"), " ", diceRow(dice)),
    figureTable(
      [t("tip.move"), t("tip.final")],
      [
        [moveLabel(`hold ${pair}`, name), score(pairScore)],
        [moveLabel(`hold ${draw}`, name), score(drawScore)],
      ],
    ),
    h("h3", null, t("tip.chance")),
    t("tip.chance.text", { first: score(tips.chance_first), last: score(tips.chance_last) }),
    h("h3", null, t("tip.cheapest", { box: cheapest })),
    t("tip.cheapest.text", {
      box: cheapest,
      cost: score(worth[tips.cheapest_box]),
      dearest: boxName(dearest, name),
      most: score(worth[dearest]),
    }),
  );
}

/**
 * @param {FaceTip[]} entries
 * @param {string} rules
 */
function surplusTable(entries, rules) {
  const hasChances = entries.every((entry) => entry.bonus_chance !== null);
  return figureTable(
    [t("tip.first_turn"), ...(hasChances ? [t("tip.bonus_chance")] : []), t("tip.final")],
    entries.map(({ box, count, bonus_chance: chance, expected_score: expected }) => [
      `${boxName(box, rules)} × ${count}`,
      ...(hasChances ? [percent(chance ?? 0)] : []),
      score(expected),
    ]),
  );
}
