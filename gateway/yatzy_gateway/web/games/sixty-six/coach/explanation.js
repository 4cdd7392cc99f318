/** What the advice and the replay in 66 do and do not see. */

import { topic } from "../../../advice/article.js";
import { t } from "./texts.js";

export function drawExplanation() {
  return [
    topic(t("advice"), t("advice.text"), t("advice.method")),
    topic(t("hindsight"), t("hindsight.text")),
  ];
}
