/** The report of a check: what was found, how often each face came, and the record. */

import { field, select } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { enterSubView } from "../core/router.js";
import { useStyles } from "../core/styles.js";
import { diceRow } from "../dice/dice.js";
import { downloadRecord } from "../history/download.js";
import { t } from "./texts.js";
import { findingLists, verdictIcon, verdictOf, verdictText, verdictTitle } from "./verdict.js";
import { faceCounts } from "./verify.js";

/** @import { GameRecord } from "../history/format.js" */
/** @import { Judged } from "./verdict.js" */

useStyles(import.meta.url, "report.css");

/** χ² with five degrees of freedom exceeds this in one game out of twenty. */
const UNUSUALLY_UNEVEN = 11.07;

/**
 * Says how the check went, and opens the report.
 * @param {Judged} game
 */
export function checkButton(game) {
  const button = {
    class: ["button dice-check", verdictOf(game) === "failed" && "danger"],
    onclick: () => openReport(game),
  };
  return h("button", button, verdictIcon(game), verdictTitle(game));
}

/** @param {Judged} game */
function openReport(game) {
  const { record, check } = game;
  const dialog = openDialog(verdictTitle(game), [
    h("p", null, verdictText(game)),
    check && findingLists(check),
    faceCounts(record, null).some(Boolean) && faceChart(record),
    record.fairness && seedDetails(record.fairness),
    h(
      "button",
      { class: "button", onclick: () => downloadRecord(record) },
      icon("download"),
      t("download"),
    ),
    h("p", { class: "hint" }, t("download.about")),
  ]);
  const leave = enterSubView(() => dialog.close());
  dialog.addEventListener("close", leave);
}

/**
 * Before and during a game, when there is a promise but nothing to check yet.
 * @param {import("../table/interface.js").Commitment} promised
 */
export function openPromise(promised) {
  openDialog(t("promise"), [h("p", null, t("promise.text")), seeds(promised)]);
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
