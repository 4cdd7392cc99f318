/** Why a sheet in short cannot be analysed, and what was assumed of it, in words. */

import { ApiError } from "../../api/http";
import { eitherOf, formatList, sentences } from "../../ui/format";
import { t } from "./aim-texts";
import { type Setup, sheetsInPlay } from "./setup";
import { guessesIn, leastTotal, possibleUpperSums, type ShortSheet } from "./short-sheet";

/** `whose` is 0 for the player, and counts the opponents from 1. */
export type Fault = { whose: number; text: string; isMissing?: boolean };

/** As far as can be told without the server. At most one for each sheet. */
export function faultsIn(setup: Setup): Fault[] {
  const sheets = sheetsInPlay(setup);
  return sheets.flatMap((sheet, whose) => {
    if (whose === 0 && !setup.short) return [];
    const text = countFault(sheets, whose) ?? sumFault(sheet, whose, setup);
    if (text) return { whose, text };
    return sheet.total === undefined ? { whose, text: t("fault.no_total"), isMissing: true } : [];
  });
}

/** Only the server knows every total that a sheet can have. */
export function faultOfRefusal(error: unknown, setup: Setup): Fault | undefined {
  if (!(error instanceof ApiError) || error.code !== "impossible_total") return undefined;
  const { opponent = 0, total, nearest } = error.details;
  const whose = Number(opponent);
  const text = sentences(
    t("fault.total", { total: Number(total) }),
    Array.isArray(nearest) && t("fault.nearest", { nearest: formatList(nearest.map(String)) }),
    upperAssumed(whose, setup),
  );
  return { whose, text };
}

/** An answer for the win rests on these as much as on what was entered. */
export function totalsAssumed(setup: Setup) {
  const totals = sheetsInPlay(setup).flatMap((sheet, whose) =>
    whose > 0 && guessesIn(setup.opponents[whose - 1], sheet, setup.description).total
      ? t("assumed.total_of", { number: whose, total: sheet.total ?? 0 })
      : [],
  );
  return totals.length > 0 && t("assumed.totals", { totals: formatList(totals) });
}

function upperAssumed(whose: number, setup: Setup) {
  const entered = [setup.short, ...setup.opponents][whose];
  const sheet = sheetsInPlay(setup)[whose];
  const isAssumed = entered && guessesIn(entered, sheet, setup.description).upper;
  return isAssumed && t("assumed.upper", { upper: sheet.upper });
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

function sumFault(sheet: ShortSheet, whose: number, setup: Setup) {
  const { description } = setup;
  const { open, upper, total } = sheet;
  const sums = possibleUpperSums(open, description);
  if (!sums.includes(upper)) {
    const near = [sums.findLast((each) => each < upper), sums.find((each) => each > upper)];
    const nearest = near.filter((each) => each !== undefined).map(String);
    return t("fault.upper", { upper, nearest: formatList(nearest) });
  }
  const least = leastTotal(sheet, description);
  if (total !== undefined && total < least) {
    const text = t(least > upper ? "fault.least_with_bonus" : "fault.least", { upper, least });
    return sentences(text, upperAssumed(whose, setup));
  }
}
