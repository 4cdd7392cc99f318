import { tellOfUncaughtRefusals } from "./core/errors.js";
import { startRouter } from "./core/router.js";
import { guardTaps } from "./core/taps.js";

guardTaps();
tellOfUncaughtRefusals();
startRouter([
  // Each page is fetched when it is first shown. A page module exports `render`.
  [/^\/$/, () => import("./front/page.js")],
  [/^\/t\/(?<code>[^/]+)$/, () => import("./table/page.js")],
  [/^\/advice$/, () => import("./advice/page.js")],
  [/^\/analysis$/, () => import("./analysis/page.js")],
  [/^\/history$/, () => import("./history/page.js")],
  [/^\/review\/(?<id>[^/]+)$/, () => import("./review/page.js")],
  [/^\/rules(\/(?<name>[^/]+))?$/, () => import("./rules/page.js")],
]);

// A table may expire before its player next looks at the history. Without this script, that visit
// fetches the game.
import("./history/awaited.js").then(({ collectAwaited }) => collectAwaited()).catch(() => {});
import("./table/unanswered.js")
  .then(({ sendMovesLeftBehind }) => sendMovesLeftBehind())
  .catch(() => {});
