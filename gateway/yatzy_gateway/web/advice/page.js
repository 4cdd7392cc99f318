/** /advice: the explanation as a page of its own. `?rules=` says for which game. */

import { wordedRuleSets } from "../core/catalogue.js";
import { field, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { shell } from "../core/shell.js";
import { explanation } from "./explanation.js";
import { hasPart } from "./families.js";
import { t } from "./texts.js";

/** @param {import("../core/router.js").Visit} visit */
export async function render({ query, signal }) {
  const offered = (await wordedRuleSets()).filter(({ family }) => hasPart(family, "explanation"));
  const { name, family } = offered.find((each) => each.name === query.get("rules")) ?? offered[0];
  const choice = select(
    offered.map((each) => [each.name, each.words.t(`rules.${each.name}`)]),
    name,
    (rules) => navigate(`/advice?rules=${rules}`, { replace: true }),
    { "data-key": "rules" },
  );
  return shell(t("about"), [
    h("h1", null, t("about")),
    field(t("game"), choice, { inline: true }),
    explanation({ family, rules: name, settings: {} }, signal),
  ]);
}
