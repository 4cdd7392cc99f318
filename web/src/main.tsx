import { effect } from "@preact/signals";
import { render } from "preact";
import { collectAwaited } from "./history/collect";
import { sendEntriesLeftBehind } from "./pad/waiting";
import { tellOfUncaughtRefusals } from "./site/errors";
import { CurrentPage, startRouter } from "./site/router";
import { withStyles } from "./site/styles";
import { sendMovesLeftBehind } from "./table/unanswered";
import { Overlays } from "./ui/dialog";
import { language } from "./ui/i18n";
import { guardTaps } from "./ui/taps";

guardTaps();
tellOfUncaughtRefusals();
effect(() => {
  document.documentElement.lang = language();
});

startRouter([
  [/^\/$/, () => import("./pages/front/front-page")],
  [/^\/t\/(?<code>[^/]+)$/, withStyles(() => import("./pages/table/table-page"))],
  [/^\/t\/(?<code>[^/]+)\/games$/, withStyles(() => import("./pages/home/home-page"))],
  [
    /^\/t\/(?<code>[^/]+)\/games\/(?<number>\d{1,9})$/,
    withStyles(() => import("./pages/review/table-game-page")),
  ],
  [/^\/g\/(?<id>[^/]+)$/, withStyles(() => import("./pages/review/shared-game-page"))],
  [/^\/advice$/, withStyles(() => import("./pages/advice/advice-page"))],
  [/^\/analysis$/, withStyles(() => import("./pages/analysis/analysis-page"))],
  [/^\/rules(?:\/(?<name>[^/]+))?$/, withStyles(() => import("./pages/rules/rules-page"))],
  [/^\/history$/, withStyles(() => import("./pages/history/history-page"))],
  [/^\/daily$/, withStyles(() => import("./pages/same-dice/daily-page"))],
  [/^\/c\/(?<id>[^/]+)$/, withStyles(() => import("./pages/same-dice/challenge-page"))],
  [/^\/progress$/, withStyles(() => import("./pages/progress/progress-page"))],
  [/^\/practice$/, withStyles(() => import("./pages/practice/practice-page"))],
  [/^\/move$/, withStyles(() => import("./pages/move/move-page"))],
  [/^\/review\/(?<id>[^/]+)$/, withStyles(() => import("./pages/review/review-page"))],
]).then(() => {
  document.querySelector(".splash")?.remove();
  render([<CurrentPage />, <Overlays />], document.body);
});

// A table may expire before its player next looks at the history.
collectAwaited();
sendMovesLeftBehind();
sendEntriesLeftBehind();
