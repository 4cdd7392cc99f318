/** Puts a refusal into the reader's language. */

import { ApiError } from "./api.js";
import { t } from "./error-texts.js";
import { formatNumber } from "./i18n.js";
import { toast } from "./toast.js";

/**
 * Looks for `error.<code>` in the given texts, then in the common ones, then goes by the status.
 * @param {unknown} error
 * @param {...import("./i18n.js").Texts} ownTexts
 */
export function errorText(error, ...ownTexts) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("error.unexpected");
  }
  const key = `error.${error.code}`;
  const texts = [...ownTexts, t].find((each) => each.has(key));
  if (texts) return texts(key, worded(error.details));
  return t(t.has(`status.${error.status}`) ? `status.${error.status}` : "error.unexpected");
}

/** So that no tap fails in silence, whether or not its handler expects the failure. */
export function tellOfUncaughtRefusals() {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof ApiError)) return;
    event.preventDefault();
    toast(errorText(event.reason), "error");
  });
}

/**
 * Large numbers as the rest of the page writes them. `count` picks a plural, and stays a number.
 * @param {Record<string, any>} details
 */
function worded(details) {
  const entries = Object.entries(details).map(([name, value]) => [
    name,
    Number.isInteger(value) && name !== "count" ? formatNumber(value) : value,
  ]);
  return Object.fromEntries(entries);
}
