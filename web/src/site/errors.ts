/** Puts a refusal into the reader's language. */

import { ApiError } from "../api/http";
import { formatNumber } from "../ui/format";
import type { Glossary } from "../ui/i18n";
import { toast } from "../ui/toast";
import { t } from "./error-texts";

/** Looks for `error.<code>` in the given texts, then in the common ones, then goes by the status. */
export function errorText(error: unknown, own?: Glossary) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("error.unexpected");
  }
  const code = error.details.until_game_ends ? "name_in_game" : error.code;
  const [key, details] = [`error.${code}`, worded(error.details)];
  const known = own?.find(key, details) ?? t.find(key, details);
  return known ?? t.find(`status.${error.status}`) ?? t("error.unexpected");
}

/** So that no tap fails in silence, whether or not its handler expects the failure. */
export function tellOfUncaughtRefusals() {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof ApiError)) return;
    event.preventDefault();
    toast(errorText(event.reason), "error");
  });
}

/** Large numbers as the rest of the page writes them. `count` picks a plural, and stays a number. */
function worded(details: Record<string, unknown>) {
  const entries = Object.entries(details).map(([name, value]) => [
    name,
    Number.isInteger(value) && name !== "count" ? formatNumber(Number(value)) : value,
  ]);
  return Object.fromEntries(entries);
}
