import { language } from "../../ui/i18n";

const DAY_MS = 24 * 3600 * 1000;

/** "i morgen", "om 3 døgn": by the calendar, as mistakes come back. */
export function dayFromNow(moment: number) {
  const midnight = (at: number) => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(moment) - midnight(Date.now())) / DAY_MS);
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(days, "day");
}
