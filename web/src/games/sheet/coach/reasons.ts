/** Why one move beats another, put into words from the engine's figures for each. */

import type { Api } from "../../../api/types";
import { TIE } from "../../../coach/tie";
import { formatNumber, percent } from "../../../ui/format";
import { readMove } from "../notation";
import { boxName } from "../words";
import { t } from "./texts";

type Reason = Api["Reason"];
export type Stakes = {
  rules: string;
  bonus: number;
  savesRolls: boolean;
  /** The gap is the yardstick's, which only estimates later turns. */
  isEstimate?: boolean;
};

/** A difference under this many points is not worth a sentence beside a greater one. */
const NOTABLE = 0.3;

/** What the better chance of the bonus is worth. Null where it cannot be told from later turns. */
export function bonusGain(better: Reason, worse: Reason, { bonus, isEstimate }: Stakes) {
  if (isEstimate || better.bonus_chance === null || worse.bonus_chance === null) return null;
  return bonus * (better.bonus_chance - worse.bonus_chance);
}

/** With a decimal where they would else look the same. */
export function bonusChances(better: Reason, worse: Reason) {
  const [chance, other] = [better.bonus_chance ?? 0, worse.bonus_chance ?? 0];
  const decimals = percent(chance) === percent(other) && Math.abs(chance - other) > TIE ? 1 : 0;
  return { chance: percent(chance, decimals), other: percent(other, decimals) };
}

/**
 * The gap in expected final score has three parts: this turn's points, the bonus, and what later
 * turns yield besides. The last two are one where the engine cannot tell them apart, or where both
 * are drawbacks. Those in the better move's favour are told, greatest first, then its drawbacks.
 */
export function whyBetter(better: Reason, worse: Reason, gap: number, stakes: Stakes) {
  const turn = better.turn_points - worse.turn_points;
  const bonus = bonusGain(better, worse, stakes);
  const isApart = bonus !== null && !(bonus < -TIE && gap - turn - bonus < -TIE);
  const forBonus = isApart ? bonus : 0;
  const later = isApart ? "later" : stakes.isEstimate ? "estimate" : "rest";
  const chances = bonusChances(better, worse);
  const part = (key: "turn" | "bonus" | typeof later, size: number) => ({
    key,
    size,
    ...chances,
    points: amount(size),
  });
  const parts = [part("turn", turn), part("bonus", forBonus), part(later, gap - turn - forBonus)];
  parts.sort((a, b) => b.size - a.size);

  const isNeeded = parts[0].size < -parts[2].size;
  const gains = parts
    .filter(({ size }, rank) => rank === 0 || size >= (isNeeded ? TIE : NOTABLE))
    .flatMap((it) => [
      it.key === later && whatIsSpared(better, worse, stakes),
      t(`why.${it.key}`, it),
    ]);
  const drawbacks = parts
    .filter(({ size }) => size <= -NOTABLE)
    .map((it) => t(`despite.${it.key}`, it));
  return [...gains, ...drawbacks.reverse()].filter(Boolean).join(" ");
}

function whatIsSpared(better: Reason, worse: Reason, { rules, savesRolls }: Stakes) {
  const { box } = readMove(worse.move);
  if (!box) return savesRolls && readMove(better.move).box && t("why.saves_rolls");
  // The earliest stored reviews lack it.
  if (!better.ends_in) return false;
  // A hold may well end in the same box.
  const used = better.ends_in[box] ?? 0;
  const values = { box: boxName(box, rules), chance: percent(1 - used) };
  return used < 0.5 - TIE && t(used ? "why.may_spare" : "why.spares", values);
}

function amount(points: number) {
  const size = Math.abs(points);
  if (size > 0.5 && Math.abs(size - Math.round(size)) < 1e-6) return formatNumber(size);
  return size < 0.1 ? formatNumber(Math.max(size, 0.01), 2) : formatNumber(size, 1);
}
