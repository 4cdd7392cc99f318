/** What stands in for an answer that the analysis cannot give yet. */

import { ApiError } from "../core/api.js";
import { h } from "../core/dom.js";
import { useStyles } from "../core/styles.js";
import { percent } from "./figures.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "article.css");

export const RETRY_MS = 2500;

/** @typedef {{ code: string, details?: Record<string, any> }} Failure */

/**
 * Whether the same question may succeed later.
 * @param {unknown} error
 * @returns {error is ApiError}
 */
function isPassing(error) {
  if (!(error instanceof ApiError) || error.code === "not_offered") return false;
  return error.status === 0 || error.status === 429 || error.status >= 500;
}

/**
 * @param {Failure} failure
 * @param {string} [outage] what to say when the analysis is down
 */
export function waitingNotice({ code, details = {} }, outage = t("outage")) {
  if (code !== "not_ready") {
    const text = code === "not_offered" ? t("not_offered") : outage;
    return h("p", { class: "waiting-notice" }, text);
  }
  const { progress = 0, seconds_left: seconds } = details;
  const building = t("building", { share: percent(Math.floor(progress * 100) / 100) });
  return h(
    "div",
    { class: "waiting-notice" },
    h("p", null, building, " ", seconds > 0 && t("ready_in", { count: Math.ceil(seconds / 60) })),
    h("progress", { value: progress, "aria-label": building }),
  );
}

/**
 * Asks until there is an answer or a lasting refusal. Once `signal` is aborted it never settles.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(failure: ApiError) => void} onWait
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export function askPatiently(ask, onWait, signal) {
  return new Promise((resolve, reject) => {
    async function attempt() {
      if (signal.aborted) return;
      try {
        const answer = await ask();
        if (!signal.aborted) resolve(answer);
      } catch (error) {
        if (signal.aborted) return;
        if (!isPassing(error)) return reject(error);
        onWait(error);
        setTimeout(attempt, RETRY_MS);
      }
    }
    attempt();
  });
}
