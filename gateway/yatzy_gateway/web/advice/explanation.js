/** The explanation of the advice and the review: one text for everyone, whatever their level. */

import { api } from "../core/api.js";
import { openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { scriptWasLost } from "../core/upgrade.js";
import { describe, queryOf } from "../house-rules/link.js";
import { topic } from "./article.js";
import { loadPart } from "./families.js";
import { t } from "./texts.js";
import { askPatiently, waitingNotice } from "./waiting.js";

/** @typedef {{ family: string, rules: string, settings: Record<string, unknown> }} Subject */

/**
 * Fills itself when the engine's figures arrive.
 * @param {Subject} subject
 * @param {AbortSignal} signal
 */
export function explanation({ family, rules, settings }, signal) {
  const element = h("div", { class: "stack", style: { "--gap": "16px" } });
  /** @param {import("../core/dom.js").Child} content */
  const show = (content) => fill(element, content, topic(t("enforce"), t("enforce.text")));
  const ask = () =>
    Promise.all([
      loadPart(family, "explanation").catch(scriptWasLost),
      api(`/rules/${rules}/figures?${queryOf(settings)}`),
      describe(rules, settings),
    ]);
  askPatiently(
    ask,
    (failure) => show(h("div", { class: "notice" }, waitingNotice(failure))),
    signal,
  )
    .then(([part, figures, description]) =>
      show(part?.drawExplanation(rules, figures, description)),
    )
    .catch((error) => show(h("p", { class: "notice error" }, errorText(error, t))));
  return element;
}

/**
 * Over the table, so that no one has to leave it.
 * @param {Subject} subject
 */
export function openExplanation(subject) {
  const open = new AbortController();
  const dialog = openDialog(t("about"), explanation(subject, open.signal), { wide: true });
  dialog.addEventListener("close", () => open.abort());
}
