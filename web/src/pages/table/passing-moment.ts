import { useEffect, useState } from "preact/hooks";
import type { TableStore } from "../../table/store";

const LOOK_MS = 10_000;

/** Whether a moment on the server's clock has passed. No view comes to say so. */
export function useHasPassed(table: TableStore, moment = Number.POSITIVE_INFINITY) {
  const hasPassed = () => Date.now() + table.clockOffset >= moment;
  const [, notice] = useState(false);
  useEffect(() => {
    // One long timeout would stand still while a phone sleeps.
    const ticker = setInterval(() => notice(hasPassed()), LOOK_MS);
    return () => clearInterval(ticker);
  }, [moment]);
  return hasPassed();
}
