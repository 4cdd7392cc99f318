/** A sheet game's rules page, drawn from the rule data. */

import { topic } from "../../../advice/article.js";
import { h } from "../../../core/dom.js";
import { formatList } from "../../../core/i18n.js";
import { useStyles } from "../../../core/styles.js";
import { diceRow } from "../../../dice/dice.js";
import { boxName } from "../words.js";
import { t } from "./rules-texts.js";
import { scoringText } from "./scoring-words.js";

export { drawDifferences } from "./differences.js";
export { drawTips } from "./tips.js";

/** @import { BoxRule, Description } from "./scoring-words.js" */

useStyles(import.meta.url, "rules.css");

const SUM_OF_FACES = 21;

/**
 * @param {import("../../../core/catalogue.js").RuleSet} _
 * @param {Description} description
 */
export function drawRules(_, description) {
  const { name, boxes, bonus, order, upper_boxes: upper } = description;
  const counts = { dice: description.dice_count, rolls: description.rolls, boxes: boxes.length };
  const entering = `${t(`play.enter.${order}`)} ${t("play.strike")}`;
  return [
    topic(t("play"), t("play.turn", counts), entering, t("play.end", counts)),
    description.saves_rolls && topic(t("saving"), t("saving.text")),
    topic(
      t("upper"),
      boxList(boxes.slice(0, upper), name),
      h("p", { class: "notice" }, bonusText(bonus)),
    ),
    topic(t("lower"), boxList(boxes.slice(upper), name), t("lower.highest")),
    secondYatzy(description),
  ];
}

/** @param {Description["bonus"]} bonus */
function bonusText({ points: count, threshold }) {
  if (count === 0) return t("bonus.none");
  if (threshold === 0) return t("bonus.given", { count });
  const diceAFace = threshold / SUM_OF_FACES;
  return [
    h("strong", null, t("bonus", { count, threshold })),
    Number.isInteger(diceAFace) && [" ", t("bonus.each", { count: diceAFace })],
  ];
}

/**
 * @param {BoxRule[]} boxes
 * @param {string} rules
 */
function boxList(boxes, rules) {
  const rows = boxes.map(({ name, scoring, example }) =>
    h(
      "li",
      { "data-box": name },
      h("h3", null, boxName(name, rules)),
      h(
        "p",
        { class: "box-example" },
        diceRow(example.dice),
        " ",
        h("strong", null, `= ${example.points}`),
      ),
      h("p", { class: "hint" }, scoringText(scoring)),
    ),
  );
  return h("ul", { class: "list box-rules" }, rows);
}

/** @param {Description} description */
function secondYatzy({ name, boxes, extra_yatzy: extra, joker, order }) {
  const box = boxName("yatzy", name);
  const yatzyPlace = boxes.findIndex((each) => each.name === "yatzy");
  const mayBeOpen = order === "forced" ? boxes.slice(yatzyPlace + 1) : boxes;
  if (mayBeOpen.length === 0) return null;
  const paid = mayBeOpen
    .filter((each) => each.joker_points)
    .map((each) => `${boxName(each.name, name)} (${each.joker_points})`);
  return topic(
    t("again", { box }),
    extra > 0 && t("again.extra", { box, extra }),
    joker === "none" || paid.length === 0
      ? t("again.ordinary", { box })
      : t("again.joker", { box, boxes: formatList(paid) }),
    // Any other order says by itself where the roll goes.
    joker === "forced" && order === "free" && t("again.forced"),
  );
}
