import { useState } from "preact/hooks";
import type { TableStore } from "../../table/store";
import { useTicking } from "../../ui/ticking";

/** Whether a moment on the server's clock has passed. No view comes to say so. */
export function useHasPassed(table: TableStore, moment = Number.POSITIVE_INFINITY) {
  const hasPassed = () => Date.now() + table.clockOffset >= moment;
  const [, notice] = useState(false);
  useTicking(() => notice(hasPassed()));
  return hasPassed();
}
