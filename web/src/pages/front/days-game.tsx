/** One tap to the day's game. What it says is from memory. */

import { useState } from "preact/hooks";
import { firstTryOf, isFinished, likelyToday, streakOn } from "../../history/days";
import { playToday, returnTo } from "../../history/first-try";
import { t as common } from "../../site/texts";
import { Button } from "../../ui/controls";
import { useTicking } from "../../ui/ticking";
import { t } from "./texts";

export function DaysGame() {
  const [isOpening, setOpening] = useState(false);
  const [today, setToday] = useState(likelyToday);
  useTicking(() => setToday(likelyToday()));
  const state = isFinished(today) ? "result" : firstTryOf(today) ? "resume" : "play";
  const [title, action, count] = [common("link.daily"), t(`daily.${state}`), streakOn(today)];

  function play() {
    setOpening(true);
    return (state === "play" ? playToday() : returnTo(today)).finally(() => setOpening(false));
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
