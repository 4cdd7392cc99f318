import { startRouter } from "./core/router.js";

/** Each page is fetched when it is first shown. A page module exports `render`. */
startRouter([[/^\/$/, () => import("./front/page.js")]]);
