/** The dice and the sheet of the analysis page, as things to fill in. */

import { field, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { dieFace } from "../dice/dice.js";
import { boxName } from "../games/sheet/words.js";
import { possibleExtras, possibleRollsLeft, totals } from "./setup.js";
import { t } from "./texts.js";

/** @import { Setup } from "./setup.js" */
/** @typedef {(changes: Partial<Setup>) => void} Change */

/**
 * One die more than there is room for begins a new roll.
 * @param {Setup} setup
 * @param {number} face
 */
export function withDie({ faces, description }, face) {
  return { faces: faces.length < description.dice_count ? [...faces, face] : [face] };
}

/**
 * @param {Setup} setup
 * @param {Change} change
 */
export function diceInput(setup, change) {
  const { faces, description, rollsLeft } = setup;
  const entered = Array.from({ length: description.dice_count }, (_, place) => {
    if (!faces[place]) return h("span", { class: "die-gap" });
    const remove = () => change({ faces: faces.filter((_, each) => each !== place) });
    const label = t("remove_die", { face: faces[place] });
    const button = { "aria-label": label, "data-key": `die-${place}`, onclick: remove };
    return h("button", button, dieFace(faces[place]));
  });
  const keys = [1, 2, 3, 4, 5, 6].map((face) => {
    const add = () => change(withDie(setup, face));
    const button = {
      "aria-label": t("add_die", { face }),
      "data-key": `face-${face}`,
      // With every die in place, one more tap would begin a new roll.
      "data-repeats": faces.length < description.dice_count,
      onclick: add,
    };
    return h("button", { class: "button", ...button }, face);
  });
  const rolls = select(
    possibleRollsLeft(setup).map((count) => [count, `${count}`]),
    rollsLeft,
    (count) => change({ rollsLeft: count }),
    { "data-key": "rolls-left" },
  );
  return [
    h("div", { class: "entered-dice felt", role: "group", "aria-label": t("dice") }, entered),
    h("div", { class: "face-keys" }, keys),
    field(t(description.saves_rolls ? "rolls_left.saved" : "rolls_left"), rolls, { inline: true }),
  ];
}

/**
 * @param {Setup} setup
 * @param {Change} change
 */
export function sheetInput(setup, change) {
  const { description, scores, extra } = setup;
  const { name: rules, boxes, upper_boxes: upperBoxes } = description;
  const fields = boxes.map(({ name, possible_points: possible }) => {
    /** @param {number | null} points */
    function enter(points) {
      const { [name]: _, ...others } = scores;
      if (points !== null) change({ scores: { ...others, [name]: points } });
      else change({ scores: others, aside: setup.aside.filter(([box]) => box !== name) });
    }
    /** @type {[number | null, string][]} */
    const options = possible.map((points) => [points, `${points}`]);
    const attributes = { "data-key": name, class: name in scores ? "filled" : null };
    const control = select(
      [[null, t("open")], ...options],
      scores[name] ?? null,
      enter,
      attributes,
    );
    return field(boxName(name, rules), control);
  });
  const extras = possibleExtras(setup);
  if (extras.length > 1) {
    const options = extras.map((points) => /** @type {[number, string]} */ ([points, `${points}`]));
    const control = select(options, extra, (points) => change({ extra: points }), {
      "data-key": "extra",
    });
    fields.push(field(t("extra"), control));
  }
  const clear = () => change({ scores: {}, aside: [], extra: 0 });
  const sums = t("sums", { ...totals(setup), threshold: description.bonus.threshold });
  return [
    h("h2", null, t("sheet")),
    h("div", { class: "box-fields" }, fields.slice(0, upperBoxes)),
    h("div", { class: "box-fields" }, fields.slice(upperBoxes)),
    h("p", { class: "sheet-sums" }, sums),
    h("button", { class: "button", "data-key": "clear", onclick: clear }, t("clear")),
  ];
}
