import { useEffect } from "preact/hooks";

const TICK_MS = 10_000;

/**
 * Calls the first `tick` that it is given now and then, and when the page is shown again. One long
 * timeout would stand still while a phone sleeps.
 */
export function useTicking(tick: () => unknown) {
  useEffect(() => {
    const ticker = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(ticker);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
}
