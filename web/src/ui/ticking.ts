import { useEffect, useRef } from "preact/hooks";

const TICK_MS = 10_000;

/** Calls now and then, and when the page is shown again. One long timeout would sleep with a phone. */
export function useTicking(onTick: () => unknown) {
  const latest = useRef(onTick);
  latest.current = onTick;
  useEffect(() => {
    const tick = () => latest.current();
    const ticker = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(ticker);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
}
