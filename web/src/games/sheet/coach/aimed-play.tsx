/** Level 4's answer for the win or a total, which the advice panel and the analysis page both show. */

import type { Api } from "../../../api/types";
import { chanceText } from "../../../coach/chance";
import { FigureTable } from "../../../ui/article";
import { formatNumber, percent, sentences } from "../../../ui/format";
import { boxName } from "../words";
import { t } from "./aim-texts";
import { MoveLabel, moveText } from "./moves";
import { t as common } from "./texts";

type Aimed = Api["AimedAdvice"];

const DECIMALS = [1, 2, 3];

/** Why the best move is best, and then every move with its chance. */
export function AimedPlay(props: { advice: Aimed; rules: string; marked: string | null }) {
  const { advice, rules, marked } = props;
  const moves = Object.keys(advice.moves);
  return (
    <>
      <p class="aimed-why">{whyAimed(advice, rules)}</p>
      <FigureTable
        label={common("every_move")}
        headings={[common("move"), chanceHeading(advice), common("final_score.short")]}
        rows={moves.map((move) => [
          <MoveLabel move={move} rules={rules} />,
          chanceOf(advice, move),
          expectedTotal(advice, move),
        ])}
        marked={moves.indexOf(marked ?? "")}
      />
    </>
  );
}

export function chanceHeading({ aim, target }: Aimed) {
  return t(`chance.${aim}`, { target: formatNumber(target ?? 0) });
}

/** With the decimals that it takes to tell the best move from the safe one. */
export function chanceOf(advice: Aimed, move: string, inFigures = chanceText) {
  return inFigures(advice.moves[move], advice.exact, decimalsThatDiffer(advice) ?? DECIMALS[0]);
}

function decimalsThatDiffer({ moves, best, disagreement, exact }: Aimed) {
  const [one, other] = [moves[best], moves[disagreement?.safe ?? best]];
  return DECIMALS.find((each) => chanceText(one, exact, each) !== chanceText(other, exact, each));
}

function expectedTotal({ total, points }: Aimed, move: string) {
  return formatNumber(total + points[move], 1);
}

export function whyAimed(advice: Aimed, rules: string) {
  const { aim, total, exact, disagreement } = advice;
  const target = formatNumber(advice.target ?? 0);
  const chances = Object.values(advice.moves);
  if (advice.target !== null && total >= advice.target) return t("reached", { target });
  if (exact && chances.every((chance) => chance >= 1)) return t(`sure.${aim}`, { target });
  if (exact && chances.every((chance) => chance <= 0)) return t(`lost.${aim}`, { target });
  const why = disagreement
    ? whyNotSafe(advice, disagreement, rules)
    : chances.length === 1
      ? common("why.only")
      : t("agree");
  return sentences(why, !exact && t("estimate"));
}

function whyNotSafe(advice: Aimed, { safe, lead, payoff }: Api["Disagreement"], rules: string) {
  const moves = {
    safe: moveText(safe, rules),
    best: moveText(advice.best, rules),
    total: expectedTotal(advice, safe),
  };
  if (!decimalsThatDiffer(advice)) return t("disagree.barely", moves);
  const gap = Math.round(Math.abs(lead));
  const side = gap === 0 ? "level" : lead < 0 ? "behind" : "ahead";
  const decimals = payoff && percent(payoff.chance) === percent(payoff.safe_chance) ? 1 : 0;
  const means = payoff
    ? t("means.box", {
        box: boxName(payoff.box, rules),
        chance: chanceText(payoff.chance, true, decimals),
        other: chanceText(payoff.safe_chance, true, decimals),
      })
    : t(`means.${side}`);
  return t("disagree", {
    ...moves,
    safeChance: chanceOf(advice, safe),
    chance: chanceOf(advice, advice.best),
    standing: t(`${side}.${advice.aim}`, { gap: formatNumber(gap) }),
    means,
  });
}
