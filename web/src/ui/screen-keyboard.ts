/** A phone's keyboard lies over the page and does not shrink it, so CSS alone cannot see it. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Sets `--keyboard`, its height, and `--covered`, how much of the page's foot is out of sight. */
export function useRoomAboveKeyboard(element: RefObject<HTMLElement>) {
  useLayoutEffect(() => {
    const visible = window.visualViewport;
    if (!visible) return;
    const measure = () => {
      // Zooming in shrinks what is visible too, and must move nothing.
      const keyboard =
        visible.scale > 1.01
          ? 0
          : Math.max(0, document.documentElement.clientHeight - visible.height);
      const covered = Math.max(0, keyboard - visible.offsetTop);
      element.current?.style.setProperty("--keyboard", `${Math.round(keyboard)}px`);
      element.current?.style.setProperty("--covered", `${Math.round(covered)}px`);
    };
    measure();
    const closed = new AbortController();
    for (const event of ["resize", "scroll"]) {
      visible.addEventListener(event, measure, { signal: closed.signal });
    }
    return () => closed.abort();
  }, []);
}
