/** What the review's two curves share. `places` has a point for each choice that a curve covers. */

import { FOR_THE_WIN, MARK_SYMBOLS, markName } from "../../coach/marks";
import type { Choice } from "../../history/measures";
import { isNotablyForTheWin } from "./winning";

type Places = ({ x: number; y: number } | undefined)[];

export function markOf(choice: Choice) {
  return isNotablyForTheWin(choice) ? FOR_THE_WIN : choice.mark;
}

export function markDots(places: Places, choices: Choice[]) {
  return choices.flatMap((choice, step) => {
    const [mark, place] = [markOf(choice), places[step]];
    if (!mark || !place) return [];
    const look = { colour: `var(--${mark})`, symbol: MARK_SYMBOLS[mark], title: markName(mark) };
    return { ...place, ...look };
  });
}

/** Of several choices at one place, a tap means the one with the mark. */
export function nearestStep(x: number, places: Places, choices: Choice[]) {
  const distances = places.map((place, step) =>
    place ? Math.abs(place.x - x) + (markOf(choices[step]) ? 0 : 1e-9) : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}

/** Each round's number, in the middle of it. */
export function roundTicks(from: number, to: number) {
  const all = Array.from({ length: Math.ceil(to) }, (_, at) => ({
    x: at + 0.5,
    label: `${at + 1}`,
  }));
  return all.filter(({ x }) => x >= from);
}
