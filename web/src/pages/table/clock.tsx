/** The time that is left of a turn. */

import { useEffect, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/icon";
import { timeLeftText } from "./durations";
import { t } from "./texts";

const URGENT_SECONDS = 10;

/** `deadline` is by this device's clock. */
export function Clock({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(ticker);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return (
    <p
      class={classes("clock", { urgent: seconds <= URGENT_SECONDS })}
      role="timer"
      aria-label={t("clock")}
    >
      <Icon name="clock" />
      <span>{timeLeftText(seconds)}</span>
    </p>
  );
}
