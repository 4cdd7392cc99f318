/** The best move beside a worse one: the reason in words, and the figures that add up to the gap. */

import type { Api } from "../../../api/types";
import { FigureTable } from "../../../ui/article";
import { formatNumber, percent, signed } from "../../../ui/format";
import { boxName } from "../words";
import { bonusChances, bonusGain, type Stakes, whyBetter } from "./reasons";
import { t } from "./texts";

type Reason = Api["Reason"];
type WhyProps = {
  best: Reason;
  worse: Reason;
  /** Heads the worse move's column. */
  label: string;
  /** Opens the reason, where it must say which move is the worse. */
  lead?: string;
  gap: number;
  stakes: Stakes;
};

export function WhyBetter({ best, worse, label, lead = t("why"), gap, stakes }: WhyProps) {
  const rows = gapRows(best, worse, gap, stakes);
  const targets = [targetOf(worse, label, stakes), targetOf(best, t("fact.best"), stakes)];
  return (
    <div class="why stack">
      <p>
        <strong>{lead}</strong> {whyBetter(best, worse, gap, stakes)}
      </p>
      <FigureTable headings={["", label, t("fact.best"), t("fact.gain")]} rows={rows} />
      {targets.map((target) => target && <p class="hint">{target}</p>)}
    </div>
  );
}

export function gapRows(best: Reason, worse: Reason, gap: number, stakes: Stakes) {
  const turnOf = (it: Reason) => formatNumber(it.turn_points, it.points_now === null ? 2 : 0);
  const turn = best.turn_points - worse.turn_points;
  const bonus = bonusGain(best, worse, stakes);
  const gains = addingUp([turn, bonus ?? 0, gap - turn - (bonus ?? 0)], gap);
  const { chance, other } = bonusChances(best, worse);
  return [
    [t("fact.turn"), turnOf(worse), turnOf(best), gains[0]],
    ...(bonus === null ? [] : [[t("fact.bonus"), other, chance, gains[1]]]),
    [t(bonus === null ? "fact.rest" : "fact.later"), "", "", gains[2]],
    [t("fact.gap"), "", "", signed(gap, 2)],
  ];
}

/** The last part that is not nil takes up the rounding, so that they add up as they are printed. */
function addingUp(parts: number[], whole: number) {
  const rounded = parts.map((part) => Number(part.toFixed(2)));
  const rest = rounded.reduce((left, part) => left - part, Number(whole.toFixed(2)));
  rounded[Math.max(rounded.findLastIndex(Boolean), 0)] += rest;
  return rounded.map((part) => signed(part, 2));
}

function targetOf({ target, ends_in }: Reason, move: string, { rules }: Stakes) {
  // In a stored review without `ends_in`, it is the box with the most points instead.
  if (!target || !ends_in) return null;
  return t("fact.target", {
    move,
    box: boxName(target.box, rules),
    chance: percent(target.chance),
  });
}
