/** Why the analysis page cannot use a value. */

import { h } from "../core/dom.js";
import { formatList } from "../core/i18n.js";
import { scoringText } from "../games/sheet/coach/scoring-words.js";
import { boxName } from "../games/sheet/words.js";
import { cannotBe, eitherOf } from "../house-rules/words.js";
import { unplaced } from "./setup.js";
import { t } from "./texts.js";

/** Fewer numbers in a row are easier to read one by one. */
const SHORTEST_RUN = 4;

/**
 * "It can be 0 or 5–30."
 * @param {number[]} values rising
 */
export function possibleText(values) {
  /** @type {number[][]} */
  const runs = [];
  for (const value of values) {
    if (runs.at(-1)?.at(-1) === value - 1) runs.at(-1)?.push(value);
    else runs.push([value]);
  }
  const each = runs.flatMap((run) =>
    run.length < SHORTEST_RUN ? run.map(String) : `${run[0]}–${run.at(-1)}`,
  );
  return t("possible", { values: eitherOf(each) });
}

/** @param {import("./setup.js").Setup} setup */
export function asideNotice(setup) {
  const { name: rules, boxes } = setup.description;
  const lacking = [];
  const reasons = [];
  for (const [name, points] of unplaced(setup)) {
    const box = boxes.find((each) => each.name === name);
    if (box) {
      const why = `${scoringText(box.scoring)} ${possibleText(box.possible_points)}`;
      reasons.push(cannotBe(boxName(name, rules), `${points}`, why));
    } else {
      lacking.push(`${boxName(name)} (${points})`);
    }
  }
  const game = setup.rules.words.t(`rules.${rules}`);
  if (lacking.length > 0) reasons.unshift(t("no_box", { game, boxes: formatList(lacking) }));
  const items = reasons.map((reason) => h("li", null, reason));
  return (
    items.length > 0 &&
    h("div", { class: "notice set-aside" }, h("p", null, t("aside")), h("ul", null, items))
  );
}
