/** A mark as a badge. Its symbol and its name say what its colour says. */

import "./marks.css";
import { t } from "./mark-texts";

/** The one mark that is praise. It is earned by a gain in chance, not by a loss. */
export const FOR_THE_WIN = "for_the_win";

export const MARK_SYMBOLS: Record<string, string> = {
  [FOR_THE_WIN]: "!",
  inaccuracy: "?!",
  blunder: "?",
  turning_point: "??",
};

export function markName(mark: string) {
  return t.named(mark);
}

export function MarkBadge({ mark }: { mark: string }) {
  return (
    <span class="mark" style={{ "--mark": `var(--${mark})` }}>
      <span class="mark-symbol" aria-hidden>
        {MARK_SYMBOLS[mark]}
      </span>
      {markName(mark)}
    </span>
  );
}

/** `marks` gives the least loss that earns each. */
export function MarkLegend(props: { marks: Record<string, number>; format(loss: number): string }) {
  return (
    <ul class="mark-legend">
      {Object.entries(props.marks).map(([mark, least]) => (
        <li>
          <MarkBadge mark={mark} /> {t("from", { loss: props.format(least) })}
        </li>
      ))}
    </ul>
  );
}
