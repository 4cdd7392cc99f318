// The one script with a fixed name. In a rolling upgrade the others may be asked of a gateway
// that does not have them, and a reload mends that.

import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { registerServiceWorker } from "./api/service-worker";

const RETRY_MS = 3000;
/** The first page has the network to itself until then. */
const SERVICE_WORKER_AFTER_MS = 2000;

import("./main").catch((error) => {
  console.error(error);
  if (!(error instanceof SyntaxError)) setTimeout(() => location.reload(), RETRY_MS);
});
setTimeout(registerServiceWorker, SERVICE_WORKER_AFTER_MS);
