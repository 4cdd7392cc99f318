import { navigate } from "../../site/router";
import { useTicking } from "../../ui/ticking";

/** For a page that would be untrue after its day. A clock that is ahead already reopens nothing. */
export function reopeningAt(dayEnd: number | undefined, address: string) {
  const moment = dayEnd && Date.now() < dayEnd ? dayEnd : Infinity;
  const reopen = () =>
    !document.hidden && Date.now() >= moment && navigate(address, { replace: true });
  return function useMidnight() {
    useTicking(reopen);
  };
}
