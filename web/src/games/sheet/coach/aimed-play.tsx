/** Level 4's answer for the win or a total, which the advice panel and the analysis page both show. */

import type { Api } from "../../../api/types";
import { chanceText } from "../../../coach/chance";
import { FigureTable } from "../../../ui/article";
import { formatNumber } from "../../../ui/format";
import { boxName } from "../words";
import { t } from "./aim-texts";
import { MoveLabel, moveText, type Wording } from "./moves";
import { t as common } from "./texts";

type Aimed = Api["AimedAdvice"];

const DECIMALS = [1, 2, 3];

/** Why the best move is best, and then every move with its chance. */
export function AimedPlay(props: Wording & { advice: Aimed; marked: string | null }) {
  const { advice, marked, ...wording } = props;
  const moves = Object.keys(advice.moves);
  return (
    <>
      <p class="aimed-why">
        {whyAimed(advice, wording).map((sentence) => (
          <span>{sentence} </span>
        ))}
      </p>
      <FigureTable
        label={common("every_move")}
        headings={[common("move"), chanceHeading(advice), common("final_score.short")]}
        rows={moves.map((move) => [
          <MoveLabel move={move} {...wording} />,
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

/** Sentence by sentence. A phone may show only the first, so that one is about the best move. */
export function whyAimed(advice: Aimed, wording: Wording) {
  const { aim, total, exact, disagreement } = advice;
  const target = formatNumber(advice.target ?? 0);
  const chances = Object.values(advice.moves);
  if (advice.target !== null && total >= advice.target) return [t("reached", { target })];
  if (exact && chances.every((chance) => chance >= 1)) return [t(`sure.${aim}`, { target })];
  if (exact && chances.every((chance) => chance <= 0)) return [t(`lost.${aim}`, { target })];
  const why = disagreement
    ? [whyBestChance(advice, disagreement, wording), whatSafeGives(advice, disagreement, wording)]
    : [chances.length === 1 ? common("why.only") : t("agree")];
  return exact ? why : [...why, t("estimate")];
}

function whyBestChance(advice: Aimed, { lead, payoff }: Api["Disagreement"], wording: Wording) {
  const { aim } = advice;
  const best = moveText(advice.best, wording);
  if (!decimalsThatDiffer(advice)) return t("best.barely", { best });
  const side = Math.abs(lead) < 0.5 ? "level" : lead < 0 ? "behind" : "ahead";
  return t(`best.${aim}`, {
    best,
    target: formatNumber(advice.target ?? 0),
    standing: t(`${side}.${aim}`),
    means: payoff
      ? t("means.box", { box: boxName(payoff.box, wording.rules) })
      : t(`means.${side}`),
  });
}

function whatSafeGives(advice: Aimed, { safe }: Api["Disagreement"], wording: Wording) {
  const [total, other] = [expectedTotal(advice, safe), expectedTotal(advice, advice.best)];
  const values = { safe: moveText(safe, wording), total, other };
  return t(total === other ? "safe.same" : "safe.more", values);
}
