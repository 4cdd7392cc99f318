/** The parts of a page that explains: topics, and tables of figures. */

import { h } from "../core/dom.js";
import { useStyles } from "../core/styles.js";

/** @import { Child } from "../core/dom.js" */

useStyles(import.meta.url, "article.css");

/**
 * A card under a heading. A string becomes a paragraph.
 * @param {string} title
 * @param {...Child} parts
 */
export function topic(title, ...parts) {
  return h(
    "section",
    { class: "topic card stack" },
    h("h2", null, title),
    parts.map((part) => (typeof part === "string" ? h("p", null, part) : part)),
  );
}

/**
 * The first cell of each row is its heading.
 * @param {Child[]} headings
 * @param {Child[][]} rows
 * @param {{ marked?: number, label?: string }} [options] `marked` is a row to stand out
 */
export function figureTable(headings, rows, { marked, label } = {}) {
  return h(
    "table",
    { class: "figures", "aria-label": label },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => (heading ? h("th", { scope: "col" }, heading) : h("td"))),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map(([heading, ...cells], index) =>
        h(
          "tr",
          { "aria-current": index === marked ? "true" : null },
          h("th", { scope: "row" }, heading),
          cells.map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );
}

/** @param {[Child, Child][]} entries each term with what is said of it */
export function terms(entries) {
  return h(
    "dl",
    { class: "terms" },
    entries.map(([term, meaning]) => h("div", null, h("dt", null, term), h("dd", null, meaning))),
  );
}
