/** The sheets side by side, from the same data as their rules pages. */

import { figureTable, topic } from "../../../advice/article.js";
import { h } from "../../../core/dom.js";
import { formatList } from "../../../core/i18n.js";
import { boxName, t as words } from "../words.js";
import { t } from "./rules-texts.js";
import { briefScoring } from "./scoring-words.js";

/** @import { Description } from "./scoring-words.js" */

/**
 * Rule sets with the same boxes share a column, and a second table tells those apart.
 * @param {Description[]} descriptions
 */
export function drawDifferences(descriptions) {
  /** @param {Description} description */
  const paper = ({ boxes }) => JSON.stringify(boxes.map(({ name, scoring }) => [name, scoring]));
  const papers = [...new Set(descriptions.map(paper))].map((each) =>
    descriptions.filter((description) => paper(description) === each),
  );
  const shared = papers
    .filter((sharing) => sharing.length > 1)
    .map((sharing) => t("same_boxes", { games: formatList(sharing.map(title)) }));
  return topic(
    t("differences"),
    h("div", { class: "differences" }, boxTable(papers.map(([first]) => first))),
    shared.join(" "),
    h("div", { class: "differences" }, variantTable(descriptions)),
  );
}

/** @param {Description} description */
function title({ name }) {
  return words(`rules.${name}`);
}

/** @param {Description[]} sheets */
function boxTable(sheets) {
  /** @type {(label: string, cell: (sheet: Description) => string | number) => (string | number)[]} */
  const row = (label, cell) => [label, ...sheets.map(cell)];
  return figureTable(
    ["", ...sheets.map(title)],
    [
      row(t("row.dice"), (sheet) => sheet.dice_count),
      row(t("row.boxes"), (sheet) => sheet.boxes.length),
      row(t("row.bonus"), (sheet) => t("brief.bonus", sheet.bonus)),
      ...lowerLabels(sheets).map((label) =>
        row(label, ({ boxes, dice_count: diceCount }) => {
          const box = boxes.find(({ name }) => boxName(name) === label);
          return box ? briefScoring(box.scoring, diceCount) : "–";
        }),
      ),
    ],
  );
}

/**
 * In the longest sheet's order. A box that it lacks goes before the one that follows it on its own.
 * By the printed name: Maxi's house is not the others' full house, but in Norwegian both are «hus».
 * @param {Description[]} sheets
 */
function lowerLabels(sheets) {
  const [merged, ...shorter] = sheets
    .map(({ boxes, upper_boxes: upper }) => boxes.slice(upper).map(({ name }) => boxName(name)))
    .sort((one, other) => other.length - one.length);
  for (const labels of shorter) {
    let place = merged.length;
    for (const label of labels.reverse()) {
      if (merged.includes(label)) place = merged.indexOf(label);
      else merged.splice(place, 0, label);
    }
  }
  return merged;
}

/** @param {Description[]} descriptions */
function variantTable(descriptions) {
  return figureTable(
    ["", t("row.extra"), t("row.joker"), t("row.saving")],
    descriptions.map((each) => [
      title(each),
      each.extra_yatzy ? `+${each.extra_yatzy}` : "–",
      each.joker === "none" ? "–" : words(`setting.joker.${each.joker}`),
      each.saves_rolls ? t("yes") : "–",
    ]),
  );
}
