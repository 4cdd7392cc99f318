/** Keeps someone at their table while they read its rules or a review, and calls them back to play. */

import { fill, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { useStyles } from "../core/styles.js";
import { Connection } from "./connection.js";
import { tokenFor } from "./memory.js";
import { t } from "./texts.js";
import { turnText } from "./turn.js";

useStyles(import.meta.url, "staying.css");

/**
 * Without a socket the reader would count as away, and a host would lose the role.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function stayAtTable(code, signal) {
  const token = tokenFor(code);
  if (!token || signal.aborted) return null;
  const words = h("span");
  const call = h(
    "a",
    { class: "button gold call-to-table", href: `/t/${code}`, "data-key": "table", hidden: true },
    icon("back"),
    words,
  );
  const hide = () => {
    call.hidden = true;
  };
  const connection = new Connection(code, token, {
    onMessage({ type, view }) {
      if (type !== "view") return;
      call.hidden = view.phase !== "playing" || !view.you?.seats.length;
      if (!call.hidden) fill(words, t("under_way", { turn: turnText(view) }));
    },
    onState: (state) => state !== "online" && hide(),
    onDelay() {},
    onEnd: hide,
  });
  signal.addEventListener("abort", () => connection.close());
  return call;
}
