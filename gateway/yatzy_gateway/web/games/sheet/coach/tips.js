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

/** A bonus that is won more often than this, or missed more often, is not worth a tip. */
const NEARLY_ALWAYS = 0.97;

/** @param {number} points */
const score = (points) => formatNumber(points, 1);

/**
 * @param {import("../../../core/catalogue.js").RuleSet} rules
 * @param {any} figures
 * @param {import("./scoring-words.js").Description} description
 */
export function drawTips({ name }, figures, { bonus }) {
  const { tips, par, box_worth: worth, bonus_rate: rate, turn_expectations: aTurn } = figures;
  const average = par === null ? t("tips.without_table") : t("tips.par", { par: score(par) });
  if (!tips) {
    const rows = Object.entries(aTurn).map(([box, points]) => [boxName(box, name), score(points)]);
    return topic(
      t("tips"),
      `${average} ${t("tips.a_turn")}`,
      figureTable([t("tip.box"), t("tip.a_turn")], rows),
    );
  }
  const { dice, pair, pair_score: pairScore, draw, draw_score: drawScore } = tips.pair_or_draw;
  const cheapest = boxName(tips.cheapest_box, name);
  const dearest = Object.keys(worth).reduce((one, other) =>
    worth[other] > worth[one] ? other : one,
  );
  const isBonusAtStake = bonus.points > 0 && Math.max(rate, 1 - rate) < NEARLY_ALWAYS;
  return topic(
    t("tips"),
    `${average} ${t("tips.perfect")}`,
    isBonusAtStake && [
      h("h3", null, t("tip.surplus")),
      h("p", null, t("tip.surplus.text")),
      surplusTable(tips.surplus, name),
    ],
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
