/** A number of seconds in words. */

import { t } from "./settings-texts";

const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Exact, as for a setting. */
export function lengthText(seconds: number) {
  if (seconds < HOUR && seconds % MINUTE) return t("seconds", { count: seconds });
  const parts = [
    ["days", Math.floor(seconds / DAY)],
    ["hours", Math.floor((seconds % DAY) / HOUR)],
    ["minutes", Math.floor((seconds % HOUR) / MINUTE)],
    ["seconds", seconds % MINUTE],
  ] as const;
  return parts.flatMap(([unit, count]) => (count ? t(unit, { count }) : [])).join(" ");
}

/** Short enough for the top bar. It rounds to the nearest, so a fresh turn shows its full length. */
export function timeLeftText(seconds: number) {
  const hours = Math.round(seconds / HOUR);
  if (hours >= 48) {
    const days = t("left.days", { days: Math.floor(hours / 24) });
    return hours % 24 ? `${days}\u00a0${t("left.hours", { hours: hours % 24 })}` : days;
  }
  if (seconds >= 2 * HOUR) return t("left.hours", { hours });
  if (seconds >= 10 * MINUTE) return t("left.minutes", { minutes: Math.round(seconds / MINUTE) });
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
