/** 10 000 in words. */

import { formatNumber } from "../../core/i18n.js";
import { t } from "./texts.js";

export { t };

/** @param {string} dice such as "155" */
export function spelled(dice) {
  return [...dice].join("-");
}

/** @type {import("../../core/catalogue.js").Words["logLine"]} */
export function logLine(entry) {
  const values = {
    name: entry.name,
    dice: spelled(entry.dice ?? ""),
    kept: spelled(entry.kept ?? ""),
    points: formatNumber(entry.points ?? 0),
    total: formatNumber(entry.total ?? 0),
  };
  if (entry.kind === "thrown") return t(entry.kept ? "log.thrown_again" : "log.thrown", values);
  if (entry.kind === "bust") return t(entry.points ? "log.bust_losing" : "log.bust", values);
  return t.has(`log.${entry.kind}`) ? t(`log.${entry.kind}`, values) : null;
}
