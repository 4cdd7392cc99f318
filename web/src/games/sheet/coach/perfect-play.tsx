/** Level 4's answer, which the advice panel and the analysis page both show. */

import type { Api } from "../../../api/types";
import { TIE } from "../../../coach/tie";
import { FigureTable } from "../../../ui/article";
import { formatNumber, percent, signed } from "../../../ui/format";
import { boxName } from "../words";
import { MoveLabel, moveText, type Wording } from "./moves";
import { whyBetter } from "./reasons";
import { t } from "./texts";

type Perfect = Api["PerfectAdvice"];

export function finalScore({ moves, total }: Perfect, move: string) {
  return formatNumber(total + moves[move], 2);
}

export function costOf({ moves, best }: Perfect, move: string) {
  const cost = moves[best] - moves[move];
  return cost < TIE ? t("is_best") : signed(-Math.max(cost, 0.01), 2);
}

export function whyBest(
  { moves, why }: Perfect,
  wording: Wording,
  layout: Pick<Api["SheetView"], "bonus" | "saves_rolls">,
) {
  const { rules } = wording;
  const { best, runner_up: next } = why;
  if (!next) return t(Object.keys(moves).length === 1 ? "why.only" : "why.tied");
  const stakes = { rules, bonus: layout.bonus.points, savesRolls: layout.saves_rolls };
  const reason = whyBetter(best, next, moves[best.move] - moves[next.move], stakes);
  const [bestText, move] = [best, next].map((each) => moveText(each.move, wording));
  const against = t("why.against", { best: bestText, move, reason });
  if (!best.target) return against;
  const { box, chance } = best.target;
  return `${against} ${t("why.target", { box: boxName(box, rules), chance: percent(chance) })}`;
}

export function EveryMove(props: Wording & { advice: Perfect; marked: string | null }) {
  const { advice, marked, ...wording } = props;
  const moves = Object.keys(advice.moves);
  return (
    <FigureTable
      label={t("every_move")}
      headings={[t("move"), t("final_score"), t("cost")]}
      rows={moves.map((move) => [
        <MoveLabel move={move} {...wording} />,
        finalScore(advice, move),
        costOf(advice, move),
      ])}
      marked={moves.indexOf(marked ?? "")}
    />
  );
}
