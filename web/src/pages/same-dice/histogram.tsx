/** How many games had each figure, with a few of them pointed out. */

import type { Api } from "../../api/types";
import { classes } from "../../ui/classes";

type HistogramProps = {
  bars: Api["Bar"][];
  /** It covers at least this, so that a day's first games have something to stand against. */
  range: [number, number];
  own: { points: number; label: string };
  other?: { points: number; label: string };
  /** For a screen reader. */
  label: string;
};

const MOST_COLUMNS = 30;
const COLUMNS_A_TICK = 5;

export function Histogram({ bars, range, own, other, label }: HistogramProps) {
  const all = [...range, ...[...bars, own, other ?? own].map(({ points }) => points)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const step = [5, 10].find((size) => (high - low) / size < MOST_COLUMNS) ?? 20;
  const first = Math.floor(low / step);
  const columnOf = ({ points }: { points: number }) => Math.floor(points / step) - first;
  const counts: number[] = Array(columnOf({ points: high }) + 1).fill(0);
  for (const bar of bars) counts[columnOf(bar)] += bar.games;
  const share = (points: number) => (points / step - first) / counts.length;
  return (
    <div class="histogram" role="img" aria-label={label}>
      {[own, other].map(
        (each) =>
          each && (
            <p
              class={classes("histogram-pin", { own: each === own })}
              style={{ "--at": share(each.points) }}
            >
              <span>{each.label}</span>
            </p>
          ),
      )}
      <ol>
        {counts.map((count, column) => (
          <li
            class={classes("", { own: column === columnOf(own), empty: count === 0 })}
            style={{ "--share": count / Math.max(...counts, 1) }}
          >
            {(first + column) % COLUMNS_A_TICK === 0 && <span>{(first + column) * step}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
