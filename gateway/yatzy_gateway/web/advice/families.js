/** Each family's share of the advice panel, the review and the rules pages. */

import { stylesReady } from "../core/styles.js";

/** @import { Parts } from "./interface.js" */

/** @type {Record<string, { [Name in keyof Parts]?: () => Promise<Parts[Name]> }>} */
const FAMILIES = {
  sheet: {
    advice: () => import("../games/sheet/coach/advice.js"),
    guard: () => import("../games/sheet/coach/guard.js"),
    explanation: () => import("../games/sheet/coach/explanation.js"),
    review: () => import("../games/sheet/coach/review.js"),
    best: () => import("../games/sheet/coach/best.js"),
    rules: () => import("../games/sheet/coach/rules.js"),
  },
  "ten-thousand": {
    advice: () => import("../games/ten-thousand/coach/advice.js"),
    guard: () => import("../games/ten-thousand/coach/guard.js"),
    explanation: () => import("../games/ten-thousand/coach/explanation.js"),
    review: () => import("../games/ten-thousand/coach/review.js"),
    best: () => import("../games/ten-thousand/coach/best.js"),
    rules: () => import("../games/ten-thousand/coach/rules.js"),
  },
  "sixty-six": {
    advice: () => import("../games/sixty-six/coach/advice.js"),
    explanation: () => import("../games/sixty-six/coach/explanation.js"),
    rules: () => import("../games/sixty-six/coach/rules.js"),
  },
};

/**
 * @param {string} family
 * @param {keyof Parts} name
 */
export function hasPart(family, name) {
  return Boolean(FAMILIES[family]?.[name]);
}

/**
 * @template {keyof Parts} Name
 * @param {string} family
 * @param {Name} name
 * @returns {Promise<Parts[Name] | null>}
 */
export async function loadPart(family, name) {
  const part = await FAMILIES[family]?.[name]?.();
  await stylesReady();
  return part ?? null;
}
