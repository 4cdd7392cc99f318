/** /advice: the explanation as a page of its own. `?rules=` names the game, then its house rules. */

import { wordedRuleSets } from "../core/catalogue.js";
import { field, select } from "../core/controls.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { shell } from "../core/shell.js";
import { describeLinked, partsOf } from "../house-rules/link.js";
import { houseRulesInForce, linkProblems } from "../house-rules/notices.js";
import { explanation } from "./explanation.js";
import { hasPart } from "./families.js";
import { t } from "./texts.js";

/** @param {import("../core/router.js").Visit} visit */
export async function render({ query, signal }) {
  const offered = (await wordedRuleSets()).filter(({ family }) => hasPart(family, "explanation"));
  const parts = partsOf(query);
  const chosen = offered.find(({ name }) => name === parts.get("rules")?.toLowerCase());
  const rules = chosen ?? offered[0];
  const { name, family } = rules;
  parts.delete("rules");
  const { description, problems } = await describeLinked(rules, parts);
  const { settings } = description;
  const choice = select(
    offered.map((each) => [each.name, each.words.t(`rules.${each.name}`)]),
    name,
    (other) => navigate(`/advice?rules=${other}`, { replace: true }),
    { "data-key": "rules" },
  );
  return shell(t("about"), [
    h("h1", null, t("about")),
    field(t("game"), choice, { inline: true }),
    linkProblems(problems),
    houseRulesInForce(rules, settings, `/advice?rules=${name}`),
    explanation({ family, rules: name, settings }, signal),
  ]);
}
