/** Each player's prospects through the game, with one player's marks on them. */

import { seatColour } from "../core/avatar.js";
import { MARK_SYMBOLS, markName } from "./marks.js";
import { t } from "./texts.js";

/**
 * @param {import("../advice/interface.js").Review} review
 * @param {import("./units.js").Unit} unit
 * @param {{ seat: number, step: number }} at
 * @param {(step: number) => void} onPick
 * @returns {import("./plot.js").Drawing}
 */
export function curveDrawing(review, unit, { seat, step }, onPick) {
  const lines = review.players.map(({ curve }, each) => ({
    points: curve.map(([x, y]) => ({ x, y })),
    colour: seatColour(each),
    faint: each !== seat,
  }));
  const { choices, name, par } = review.players[seat];
  const afterChoice = lines[seat].points.slice(1, choices.length + 1);
  const rounds = Math.ceil(Math.max(...lines.flatMap(({ points }) => points.map(({ x }) => x))));
  return {
    label: t(`curve.${unit.name}.about`, { name }),
    lines: [...lines.filter(({ faint }) => faint), lines[seat]],
    dots: choices.flatMap(({ mark }, each) =>
      mark
        ? {
            ...afterChoice[each],
            colour: `var(--${mark})`,
            symbol: MARK_SYMBOLS[mark],
            title: markName(mark),
          }
        : [],
    ),
    xTicks: Array.from({ length: rounds }, (_, round) => ({
      x: round + 0.5,
      label: `${round + 1}`,
    })),
    formatY: (value) => unit.axis(unit.sign * value),
    baseline: { y: par, label: t("par") },
    range: unit.name === "chance" ? [0, 1] : undefined,
    cursor: afterChoice[step],
    onPick(x) {
      // Of several choices at one place, a tap means the one with the mark.
      const distances = afterChoice.map(
        (point, each) => Math.abs(point.x - x) + (choices[each].mark ? 0 : 1e-9),
      );
      onPick(distances.indexOf(Math.min(...distances)));
    },
  };
}
