/** One choice by the player's chance of winning. */

import { chanceText } from "../../coach/chance";
import type { Choice } from "../../history/measures";
import { sentences } from "../../ui/format";
import type { Reading } from "./measure";
import { t } from "./texts";
import { chanceTexts, isNotablyForTheWin, missedBetterChance, winOf } from "./winning";

export function WinVerdict({ review, part, unit, choice }: Reading & { choice: Choice }) {
  const win = winOf(choice);
  if (!win) return null;
  if (isNotablyForTheWin(choice)) {
    const [safe, chance] = chanceTexts([win.safe_chance, win.chance], win.exact);
    // By a lighter measure, the move may have cost nothing.
    const cost = unit.fine(Math.max(choice.loss, 0.01));
    const sentence =
      safe === chance ? "win.barely" : choice.loss > 0 ? "win.gave_up" : "win.gained";
    return (
      <p class="notice for-the-win">
        {sentences(t(sentence, { cost, safe, chance }), !win.exact && t("win.estimates"))}
      </p>
    );
  }
  return (
    <p class="win-chance">
      {t(win.exact ? "win.chance" : "win.estimate")}{" "}
      <strong>{chanceText(win.chance, win.exact, 1)}</strong>
      {missedBetterChance(choice) && (
        <span class="win-better">
          {t("win.better", { chance: chanceText(win.best_chance, win.exact, 1) })}{" "}
          <part.Move move={win.best} review={review} choice={choice} />
        </span>
      )}
    </p>
  );
}
