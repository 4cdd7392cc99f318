import { startRouter } from "./core/router.js";

startRouter([
  // Each page is fetched when it is first shown. A page module exports `render`.
  [/^\/$/, () => import("./front/page.js")],
  [/^\/t\/(?<code>[^/]+)$/, () => import("./table/page.js")],
]);
