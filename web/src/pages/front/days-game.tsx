/** One tap to the day's game. What it says is from memory; the tap asks the server. */

import { useState } from "preact/hooks";
import { firstTryOf, isFinished, likelyToday, streakOn } from "../../history/days";
import { playToday } from "../../history/first-try";
import { t as common } from "../../site/texts";
import { Button } from "../../ui/controls";
import { t } from "./texts";

export function DaysGame() {
  const [isOpening, setOpening] = useState(false);
  const today = likelyToday();
  const state = isFinished(today) ? "result" : firstTryOf(today) ? "resume" : "play";
  const [title, action, count] = [common("link.daily"), t(`daily.${state}`), streakOn(today)];

  function play() {
    setOpening(true);
    return playToday().finally(() => setOpening(false));
  }
  return (
    <section class="card days-game" aria-busy={isOpening}>
      <div>
        <h2>{title}</h2>
        <p class="hint">{count > 0 ? common("streak", { count }) : t("daily.about")}</p>
      </div>
      <Button
        look={state === "result" ? "" : "primary"}
        aria-label={`${title}: ${action}`}
        onClick={play}
      >
        {action}
      </Button>
    </section>
  );
}
