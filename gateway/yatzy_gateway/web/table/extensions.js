/**
 * What attaches itself to the table page: advice, history, the dice check.
 * @type {(() => Promise<import("./interface.js").Extension>)[]}
 */
export const EXTENSIONS = [
  () => import("../advice/extension.js"),
  () => import("../fairness/extension.js"),
  () => import("../history/extension.js"),
];
