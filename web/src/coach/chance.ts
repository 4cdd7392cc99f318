/** A chance of winning or of reaching a total, in figures. */

import { percent } from "../ui/format";

/** Nearer than this to none or all, `percent` would round. */
const SLIVER = 1e-8;

/** Only an exact answer may say 0 % or 100 %, however slight the other outcome. */
export function chanceText(chance: number, isExact: boolean, decimals = 0) {
  if (isExact && (chance <= 0 || chance >= 1)) return percent(chance > 0 ? 1 : 0);
  return percent(Math.min(Math.max(chance, SLIVER), 1 - SLIVER), decimals);
}

/** Where there is no room to call it an estimate. A bound, such as "<1%", needs no further sign. */
export function markedChance(chance: number, isExact: boolean, decimals = 0) {
  const text = chanceText(chance, isExact, decimals);
  return isExact || /^[<>]/.test(text) ? text : `≈${text}`;
}
