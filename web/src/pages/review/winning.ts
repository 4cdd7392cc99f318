/** What a review knows of the chances of winning. Games alone and older reviews know nothing. */

import type { Api } from "../../api/types";
import { chanceText } from "../../coach/chance";
import type { Review } from "../../coach/parts";
import { type Choice, isForTheWin } from "../../history/measures";
import { t } from "./texts";

/** A smaller difference in the chance of winning is not worth a remark. */
const NOTABLE = 0.005;
/** Nor is a smaller sacrifice of points. */
const NOTABLE_POINTS = 1;
/** A game is decided by what lifts the winner from at most the one, or to at least the other. */
const [ABOUT_EVEN, NEARLY_SURE] = [0.55, 0.9];

export function winningOf(review: Review) {
  return "winning" in review && review.winning?.curve.length ? review.winning : undefined;
}

export function winOf(choice: Choice) {
  return "win" in choice ? choice.win : undefined;
}

/** Any other move for the win is shown as an ordinary good move. */
export function isNotablyForTheWin(choice: Choice) {
  const win = winOf(choice);
  if (!win || !isForTheWin(choice)) return false;
  return choice.loss >= NOTABLE_POINTS || win.chance - win.safe_chance >= NOTABLE;
}

export function missedBetterChance(choice: Choice) {
  const win = winOf(choice);
  return win !== undefined && win.best_chance - win.chance >= NOTABLE;
}

/** With as many decimals as it takes to tell them apart. */
export function chanceTexts(chances: [number, number], isExact: boolean, fewest = 1) {
  const tries = [fewest, 2, 3, 4].map((decimals) =>
    chances.map((chance) => chanceText(chance, isExact, decimals)),
  );
  return tries.find(([one, other]) => one !== other) ?? tries[0];
}

/** The roll or choice that counted most: where it is, and a sentence on it. */
export function deciderOf({ players }: Review, { curve, decided_by: decider }: Api["Winning"]) {
  if (!decider) return null;
  const { index, kind, seat, winner } = decider;
  const { choices, name } = players[seat];
  const step = choices.findIndex((choice) => choice.index === index);
  const { round, dice, by_stand_in: isByStandIn } = choices[step];
  const at = curve.findIndex((point) => point.index === index && point.after === kind);
  const isExact = curve[at].exact && (curve[at - 1]?.exact ?? false);
  // The curve is rounded, and the winner's chance cannot have been none.
  const [before] = chanceTexts([decider.before, decider.after], false, 0);
  const [, after] = chanceTexts([decider.before, decider.after], curve[at].exact, 0);
  const values = { name, round, dice: [...dice].join("\u2011"), winner: players[winner].name };
  const isDecisive = decider.before <= ABOUT_EVEN || decider.after >= NEARLY_SURE;
  const text = t(isDecisive ? "decided" : "counted_most", {
    cause: t(`decided.${kind === "choice" && isByStandIn ? "stand_in" : kind}`, values),
    chance: t(isExact ? "decided.chance" : "decided.estimate", values),
    before,
    after,
  });
  return { seat, step, kind, text, x: curve[at].rounds, y: decider.after };
}
