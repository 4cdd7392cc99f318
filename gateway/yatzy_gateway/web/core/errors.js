/** Puts a refusal into the reader's language. */

import { ApiError } from "./api.js";
import { t } from "./error-texts.js";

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
  if (texts) return texts(key, error.details);
  return t(t.has(`status.${error.status}`) ? `status.${error.status}` : "error.unexpected");
}
