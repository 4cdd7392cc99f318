/** The dice check in words: what was checked, how often each face came, and the record. */

import { field, select } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { useStyles } from "../core/styles.js";
import { diceRow } from "../dice/dice.js";
import { downloadRecord } from "../history/download.js";
import { t } from "./texts.js";
import { checkRecord, faceCounts } from "./verify.js";

/** @import { GameRecord } from "../history/format.js" */
/** @import { Finding } from "./verify.js" */
/** @import { Witness } from "./witness.js" */

useStyles(import.meta.url, "report.css");

/** @type {Record<Finding["outcome"], import("../core/icons.js").IconName>} */
const ICONS = { passed: "check", failed: "close", unknown: "info" };
/** χ² with five degrees of freedom exceeds this in one game out of twenty. */
const UNUSUALLY_UNEVEN = 11.07;

/**
 * Checks the game at once. The button says how that went, and opens the report.
 * @param {{ record: GameRecord, witness: Witness | null }} game
 */
export function checkButton({ record, witness }) {
  const check = checkRecord(record, witness);
  const verdict = check ? (check.passed ? "passed" : "failed") : "unknown";
  const subject = faceCounts(record, null).some(Boolean) ? "dice" : "cards";
  const title = t(`${subject}.${verdict}`);
  function open() {
    openDialog(title, [
      h("p", null, t(`verdict.${verdict}`)),
      check && h("ul", { class: "findings" }, check.findings.map(findingLine)),
      subject === "dice" && faceChart(record),
      record.fairness && seedDetails(record.fairness),
      h(
        "button",
        { class: "button", onclick: () => downloadRecord(record) },
        icon("download"),
        t("download"),
      ),
      h("p", { class: "hint" }, t("download.about")),
    ]);
  }
  const button = { class: ["button dice-check", verdict === "failed" && "danger"], onclick: open };
  return h("button", button, icon(verdict === "passed" ? "shield" : ICONS[verdict]), title);
}

/**
 * Before and during a game, when there is a promise but nothing to check yet.
 * @param {import("../table/interface.js").Commitment} promised
 */
export function openPromise(promised) {
  openDialog(t("promise"), [h("p", null, t("promise.text")), seeds(promised)]);
}

/** @param {Finding} finding */
function findingLine({ name, outcome, values }) {
  return h("li", { class: outcome }, icon(ICONS[outcome]), t(`${name}.${outcome}`, values));
}

/** @param {import("../table/interface.js").Commitment} fairness */
function seedDetails(fairness) {
  return h("details", { class: "seed-details" }, h("summary", null, t("numbers")), seeds(fairness));
}

/** @param {import("../table/interface.js").Commitment} fairness */
function seeds({ commitment, secret, contributions }) {
  const entries = [
    [t("fingerprint"), commitment],
    ...(secret ? [[t("secret"), secret]] : []),
    ...contributions.map(({ name, value }) => [t("added_by", { name }), value]),
  ];
  const pairs = entries.map(([term, hex]) => [h("dt", null, term), h("dd", null, hex)]);
  return h("dl", { class: "seeds" }, pairs);
}

/** @param {GameRecord} record */
function faceChart(record) {
  const chart = h("div", { class: "stack" });
  /** @param {number | null} seat */
  const show = (seat) => fill(chart, faceBars(faceCounts(record, seat)));
  show(null);
  if (record.players.length === 1) return [h("h3", null, t("faces")), chart];
  /** @type {[number | null, string][]} */
  const everyone = [[null, t("everyone")]];
  for (const [seat, { name }] of record.players.entries()) everyone.push([seat, name]);
  return [field(t("faces"), select(everyone, null, show), { inline: true }), chart];
}

/** @param {number[]} counts */
function faceBars(counts) {
  const all = counts.reduce((sum, count) => sum + count);
  const even = all / counts.length;
  const spread = counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  const bars = counts.map((count, index) =>
    h(
      "li",
      { style: { "--share": count / Math.max(...counts, 1) } },
      h("span", { class: "face-bar" }),
      diceRow([index + 1]),
      h("strong", null, count),
    ),
  );
  const summary = t("faces.summary", { all, even: formatNumber(even, 1) });
  return [
    h("ol", { class: "face-bars" }, bars),
    h("p", { class: "hint" }, summary, " ", t(spread > UNUSUALLY_UNEVEN ? "uneven" : "ordinary")),
  ];
}
