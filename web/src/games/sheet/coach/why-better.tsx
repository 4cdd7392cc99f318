/** The best move beside a worse one: the reason in words, and the figures behind it. */

import type { Api } from "../../../api/types";
import { FigureTable } from "../../../ui/article";
import { formatNumber, percent } from "../../../ui/format";
import { boxName } from "../words";
import { type Stakes, whyBetter } from "./reasons";
import { t } from "./texts";

type WhyProps = {
  best: Api["Reason"];
  worse: Api["Reason"];
  /** Heads the worse move's column. */
  label: string;
  gap: number;
  stakes: Stakes;
};

export function WhyBetter({ best, worse, label, gap, stakes }: WhyProps) {
  const [own, better] = [factsOf(worse, stakes.rules), factsOf(best, stakes.rules)];
  const rows = (["turn", "target", "bonus", "worth"] as const)
    .filter((name) => own[name] || better[name])
    .map((name) => [t(`fact.${name}`), own[name] || "–", better[name] || "–"]);
  return (
    <div class="why stack">
      <p>
        <strong>{t("why")}</strong> {whyBetter(best, worse, gap, stakes)}
      </p>
      <FigureTable headings={["", label, t("fact.best")]} rows={rows} />
    </div>
  );
}

function factsOf(reason: Api["Reason"], rules: string) {
  const { turn_points: points, target, bonus_chance: chance, box_worth: worth } = reason;
  return {
    turn:
      reason.points_now === null
        ? t("about", { points: formatNumber(points, 1) })
        : formatNumber(points),
    // In a stored review without `ends_in`, it is the box with the most points instead.
    target: target && reason.ends_in && `${boxName(target.box, rules)}, ${percent(target.chance)}`,
    bonus: chance !== null && percent(chance),
    worth: worth !== null && formatNumber(worth, 1),
  };
}
