/** A stored review explains only the best move and that of the game. The server explains any. */

import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../coach/parts";
import { partsOf } from "../../house-rules/link";
import type { WordedRules } from "../../house-rules/worded";
import { showingOfLink } from "./link";
import type { Showing, Verdict } from "./showing";

/** The answer is being read meanwhile, so the game's move is better than a long wait. */
const PATIENCE_MS = 4000;
/** In any unit, less than what is printed. */
const SAME_LOSS = 1e-4;

/** The puzzle to explain the try from, or null while it is asked for. `link` is its own. */
export function useExplained(
  { puzzle, own }: Showing,
  verdict: Verdict,
  link: URLSearchParams,
  rules: WordedRules,
) {
  // The server's reasons are those of perfect play, and do not add up to an estimated loss.
  const mustAsk = !verdict.isBest && !(verdict.tried in puzzle.reasons) && !own?.isEstimate;
  const [explained, setExplained] = useState<Puzzle | null>(mustAsk ? null : puzzle);
  useEffect(() => {
    if (!mustAsk) return;
    showingOfLink(partsOf(link), [rules], PATIENCE_MS)
      .catch(() => null)
      .then((posed) =>
        setExplained(posed && agrees(posed.puzzle, verdict) ? posed.puzzle : puzzle),
      );
  }, []);
  return explained;
}

/** The review may be from a release that valued the moves otherwise. */
function agrees({ moves }: Puzzle, { best, tried, loss }: Verdict) {
  return Math.abs(moves[best] - moves[tried] - loss) < SAME_LOSS;
}
