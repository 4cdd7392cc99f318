/** The paper sheet: one tall block on a desktop, folded into two halves side by side on a phone. */

import { avatar, seatColour } from "../../core/avatar.js";
import { h, refill, setAttributes } from "../../core/dom.js";
import { useStyles } from "../../core/styles.js";
import { t } from "./board-texts.js";
import { boxName } from "./words.js";

useStyles(import.meta.url, "paper.css");

/** With more columns than this, a phone has no room for a box's name beside them. */
const MOST_COLUMNS_BESIDE_LABEL = 3;

/**
 * @typedef {object} Column
 * @property {Record<string, number>} scores
 * @property {number} upper
 * @property {number} to_bonus
 * @property {number} bonus
 * @property {boolean} bonus_lost
 * @property {number} extra
 * @property {number} saved_rolls
 * @property {number} total
 */
/**
 * @typedef {object} PaperState
 * @property {{ boxes: string[], upper_boxes: number, has_extra?: boolean, round?: number, sheets: Column[] }} game
 * @property {string[]} names one for each column
 * @property {string} [rules]
 * @property {number | null} [active] the column whose turn it is
 * @property {number | null} [own] the column that the bonus line speaks of; else the active one
 * @property {Record<string, number>} [previews] in the active column; buttons if there is `onPick`
 * @property {number} [extraPreview]
 * @property {string | null} [suggested] a box
 * @property {{ seat: number, box: string } | null} [marked] an entry to point out
 */
/** @typedef {import("../../core/dom.js").Child} Child */

/** @param {{ onPick?: (box: string) => void }} [handlers] */
export function createPaper({ onPick } = {}) {
  const element = h("section", { "aria-label": t("sheet"), tabindex: 0 });
  return {
    element,
    /** @param {PaperState} state */
    draw(state) {
      refill(element, state, () => {
        const rows = allRows(state, onPick);
        const columns = state.names.length;
        const fold = Math.floor(rows.length / 2);
        setAttributes(element, {
          class: ["paper sheet", columns > MOST_COLUMNS_BESIDE_LABEL && "crowded"],
          style: { "--columns": columns, "--rows": rows.length },
        });
        return [half(state, 1, rows.slice(0, fold)), half(state, 2, rows.slice(fold))];
      });
    },
  };
}

/**
 * The roles are spelled out, since Safari drops them from a table that is laid out as a grid.
 * @param {PaperState} state
 * @param {number} part
 * @param {HTMLElement[]} rows
 */
function half({ game, names, active }, part, rows) {
  const round = game.round && t("round", { round: game.round, rounds: game.boxes.length });
  const players = names.map((name) => ({ name }));
  const heads = names.map((name, seat) =>
    h(
      "th",
      {
        role: "columnheader",
        class: seat === active ? "active" : null,
        style: { "--seat": seatColour(seat) },
        title: name,
      },
      avatar(name, seat, players),
      h("span", { class: "column-name" }, name),
    ),
  );
  const corner = h(
    "th",
    { role: "columnheader", class: "corner" },
    h("span", { class: "visually-hidden" }, t("box")),
    part === 1 && h("span", { class: "round", "aria-hidden": true }, round),
  );
  return h(
    "table",
    { role: "table", "aria-label": t("part", { part }) },
    h("thead", { role: "rowgroup" }, h("tr", { role: "row" }, corner, heads)),
    h("tbody", { role: "rowgroup" }, rows),
  );
}

/**
 * @param {PaperState} state
 * @param {((box: string) => void) | undefined} onPick
 */
function allRows(state, onPick) {
  const { game, rules, active, extraPreview } = state;
  const boxes = game.boxes.map((box) => boxRow(state, box, onPick));
  const own = game.sheets[state.own ?? active ?? -1];
  const chasing = own?.to_bonus && !own.bonus_lost;
  const bonusLabel = chasing ? t("bonus.left", { count: own.to_bonus }) : t("bonus");
  const extraRow = row(
    state,
    "extra",
    t("extra", { box: boxName("yatzy", rules) }),
    (column, seat) =>
      extraPreview && seat === active
        ? h("span", { class: "preview" }, column.extra + extraPreview)
        : column.extra || null,
  );
  return [
    ...boxes.slice(0, game.upper_boxes),
    row(state, "sum", t("sum"), (column) => column.upper),
    row(state, chasing ? "bonus chasing" : "bonus", bonusLabel, bonusCell),
    ...boxes.slice(game.upper_boxes),
    ...(game.has_extra ? [extraRow] : []),
    row(state, "total", t("total"), (column) => column.total),
  ];
}

/**
 * @param {PaperState} state
 * @param {string} kind
 * @param {string} label
 * @param {(column: Column, seat: number) => Child} cell
 */
function row({ game, active }, kind, label, cell) {
  return h(
    "tr",
    { role: "row", class: kind },
    h("th", { role: "rowheader" }, label),
    game.sheets.map((column, seat) =>
      h("td", { role: "cell", class: seat === active ? "active" : null }, cell(column, seat)),
    ),
  );
}

/**
 * @param {PaperState} state
 * @param {string} box
 * @param {((box: string) => void) | undefined} onPick
 */
function boxRow(state, box, onPick) {
  const { active, previews, marked } = state;
  const label = boxName(box, state.rules);
  const suggested = box === state.suggested;
  const element = row(state, suggested ? "box suggested" : "box", label, ({ scores }, seat) => {
    if (box in scores) return entry(scores[box], marked?.seat === seat && marked.box === box);
    const points = seat === active ? previews?.[box] : undefined;
    if (points === undefined) return null;
    const preview = { class: ["preview", !points && "zero"], "aria-hidden": Boolean(onPick) };
    return [
      h("span", preview, points),
      // The button covers the whole row, which is what makes it large enough for a finger.
      onPick &&
        h("button", {
          class: "enter",
          "data-key": box,
          "aria-label": t(suggested ? "enter.suggested" : "enter", { points, box: label }),
          onclick: () => onPick(box),
        }),
    ];
  });
  element.dataset.box = box;
  return element;
}

/**
 * @param {number} points
 * @param {boolean} marked
 */
function entry(points, marked) {
  const attributes = { class: ["entry", marked && "marked"] };
  return points
    ? h("span", attributes, points)
    : h("span", { ...attributes, role: "img", "aria-label": t("struck") }, "—");
}

/** @param {Column} column */
function bonusCell({ to_bonus: count, bonus, bonus_lost: lost }) {
  if (!count) return h("span", { class: "entry" }, bonus);
  if (lost) return h("span", { class: "entry", role: "img", "aria-label": t("bonus.lost") }, "—");
  return h(
    "span",
    { class: "to-bonus", role: "img", "aria-label": t("bonus.left", { count }) },
    h("span", { class: "brief" }, `−${count}`),
    h("span", { class: "worded" }, t("bonus.short", { count })),
  );
}
