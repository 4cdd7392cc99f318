/** Why a sheet in short cannot be analysed, in words. */

import { ApiError } from "../../api/http";
import { eitherOf, formatList } from "../../ui/format";
import { t } from "./aim-texts";
import { type Setup, sheetsInPlay } from "./setup";
import { leastTotal, possibleUpperSums, type ShortSheet } from "./short-sheet";

/** `whose` is 0 for the player, and counts the opponents from 1. */
export type Fault = { whose: number; text: string; isMissing?: boolean };

/** As far as can be told without the server. At most one for each sheet. */
export function faultsIn(setup: Setup): Fault[] {
  const sheets = sheetsInPlay(setup);
  return sheets.flatMap((sheet, whose) => {
    if (whose === 0 && !setup.short) return [];
    const text = countFault(sheets, whose) ?? sumFault(sheet, setup);
    if (text) return { whose, text };
    return sheet.total === undefined ? { whose, text: t("fault.no_total"), isMissing: true } : [];
  });
}

/** Only the server knows every total that a sheet can have. */
export function faultOfRefusal(error: unknown): Fault | undefined {
  if (!(error instanceof ApiError) || error.code !== "impossible_total") return undefined;
  const { opponent = 0, total } = error.details;
  return { whose: Number(opponent), text: t("fault.total", { total: Number(total) }) };
}

export function sheetName(whose: number) {
  return whose > 0 ? t("opponent", { number: whose }) : t("own");
}

/** Those who have yet to move in this round come first, and have as many open boxes as the player. */
function countFault(sheets: ShortSheet[], whose: number) {
  if (whose === 0) return undefined;
  const counts = sheets.map(({ open }) => open.length);
  const [own, count] = [counts[0], counts[whose]];
  if (count !== own && count !== own - 1) {
    const possible = eitherOf([own - 1, own].filter((each) => each >= 0).map(String));
    return t("fault.count", { open: count, own, possible });
  }
  const before = counts.indexOf(own - 1);
  if (count === own && before > 0 && before < whose) return t("fault.order", { number: before });
}

function sumFault(sheet: ShortSheet, { description }: Setup) {
  const { open, upper, total } = sheet;
  const sums = possibleUpperSums(open, description);
  if (!sums.includes(upper)) {
    const near = [sums.findLast((each) => each < upper), sums.find((each) => each > upper)];
    const nearest = near.filter((each) => each !== undefined).map(String);
    return t("fault.upper", { upper, nearest: formatList(nearest) });
  }
  const least = leastTotal(sheet, description);
  if (total !== undefined && total < least) {
    return t(least > upper ? "fault.least_with_bonus" : "fault.least", { upper, least });
  }
}
