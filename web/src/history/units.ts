/** A review counts in points, in the chance of winning (0 to 1), or in turns. */

import type { Review, UnitName } from "../coach/parts";
import { formatNumber, percent } from "../ui/format";
import type { ReviewedPlayer } from "./measures";

/** `fine` is for one choice, where small differences matter. */
export type Unit = Record<"amount" | "fine" | "axis", (value: number) => string> & {
  /** Higher is better in every review, so turns come negated. */
  sign: 1 | -1;
  /** The last digit that `amount` shows. */
  step: number;
};

const POINTS: Unit = {
  sign: 1,
  step: 0.1,
  amount: (value) => formatNumber(value + 0, 1),
  fine: (value) => formatNumber(value + 0, 2),
  axis: (value) => formatNumber(value + 0, Math.abs(value - Math.round(value)) < 1e-6 ? 0 : 1),
};

export const UNITS: Record<UnitName, Unit> = {
  points: POINTS,
  turns: { ...POINTS, sign: -1 },
  chance: {
    sign: 1,
    step: 0.001,
    amount: (value) => percent(value, 1),
    fine: (value) => percent(value, 2),
    axis: (value) => percent(value),
  },
};

/** The first release's reviews of sheet games name none. */
export function unitName({ unit }: Pick<Review, "unit">): UnitName {
  return unit === "chance" || unit === "turns" ? unit : "points";
}

/** In chances, a player's luck includes what the opponent did, so the luckiest may show less. */
export function isLuckiestByOwnRolls(review: Review) {
  return unitName(review) === "chance";
}

/** A gain or a loss, as it changes the printed value. */
export function withSign(unit: Unit, gain: number, style: "amount" | "fine" = "amount") {
  const size = unit[style](Math.abs(gain));
  return size === unit[style](0) ? size : `${gain * unit.sign < 0 ? "−" : "+"}${size}`;
}

/** Rounded so that the printed figures add up too: luck takes what the rounding leaves over. */
export function account(player: ReviewedPlayer, { step }: Unit) {
  const rounded = (value: number) => Math.round(value / step) * step + 0;
  const outcome = rounded(player.par + player.luck - player.loss);
  const [par, loss] = [rounded(player.par), rounded(player.loss)];
  return { outcome, par, loss, luck: rounded(outcome - par + loss) };
}
