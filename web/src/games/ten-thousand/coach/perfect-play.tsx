/** Level 4's answer, which the advice panel and the analysis page both show. */

import type { Api } from "../../../api/types";
import { TIE } from "../../../coach/tie";
import { FigureTable } from "../../../ui/article";
import { formatNumber, sentences } from "../../../ui/format";
import { amount, Move, reasonText } from "./moves";
import { t } from "./texts";

/** What advice leaves out under a penalty for busts. `penalty` is absent where there is none. */
export function PenaltyNote({ penalty }: { penalty?: number }) {
  if (penalty === undefined) return null;
  const atStake = penalty > 0 && t("penalty", { points: formatNumber(penalty) });
  return <p class="advice-line hint">{sentences(t("inexact"), atStake)}</p>;
}

export function EveryMove(advice: Api["TenThousandPerfectPlay"]) {
  const { moves, best, aim, unit, enough, why, penalty } = advice;
  const caption = t.named(`value.${aim}`);
  const rows = Object.entries(moves).map(([move, value]) => [
    <Move move={move} />,
    amount(value, unit),
    moves[best] - value < TIE ? t("is_best") : costText(moves[best] - value, unit),
  ]);
  return (
    <>
      <p class="advice-line">
        {sentences(reasonText(why.best), why.runner_up && reasonText(why.runner_up))}
      </p>
      <PenaltyNote penalty={penalty} />
      <FigureTable label={t("every_move")} headings={[t("move"), caption, t("cost")]} rows={rows} />
      <p class="advice-line hint">
        {sentences(
          t.named(`aim.${aim}`),
          enough && t("aim.enough", { points: formatNumber(enough) }),
          (aim === "win" || aim === "overtake") && t("aim.tie"),
        )}
      </p>
    </>
  );
}

/** It never rounds to nothing. A cost in turns adds to those that are left, and so has a plus. */
function costText(cost: number, unit: string) {
  if (unit === "turns") return `+${amount(Math.max(cost, 0.01), unit)}`;
  return `−${amount(Math.max(cost, unit === "chance" ? 0.001 : 1), unit)}`;
}
