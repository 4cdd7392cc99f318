/**
 * The analysis page's position as a link:
 * /analysis?rules=yatzy&dice=33355&rolls_left=1&ones=3&sixes=18&order=forced
 */

import { boxName, t as words } from "../games/sheet/words.js";
import { describeLinked, linkedSettings, partsOf, queryOf } from "../house-rules/link.js";
import { cannotBe, shortened } from "../house-rules/words.js";
import { possibleText } from "./reasons.js";
import { fit, possibleExtras, possibleRollsLeft, unplaced } from "./setup.js";
import { t } from "./texts.js";

/** @import { WordedRuleSet } from "../core/catalogue.js" */
/** @import { Entry, Setup } from "./setup.js" */

const OWN_KEYS = ["rules", "dice", "rolls_left", "extra"];

/**
 * Keeps what makes sense of a link, and says why the rest does not.
 * @param {URLSearchParams} link
 * @param {WordedRuleSet[]} offered
 * @returns {Promise<{ setup: Setup, problems: string[] }>}
 */
export async function readLink(link, offered) {
  const parts = partsOf(link);
  const wanted = parts.get("rules")?.toLowerCase() ?? offered[0].name;
  const rules = offered.find(({ name }) => name === wanted) ?? offered[0];
  /** @param {string} key */
  const isBox = (key) => !key.includes(".") && words.has(`box.${key}`);
  const settings = [...parts].filter(([key]) => !OWN_KEYS.includes(key) && !isBox(key));
  const { description, problems } = await describeLinked(rules, settings);
  if (rules.name !== wanted) problems.unshift(t("no_such_game", { name: shortened(wanted) }));

  /** @type {Entry[]} */
  const entries = [];
  for (const [box, text] of [...parts].filter(([key]) => isBox(key))) {
    if (/^\d{1,4}$/.test(text)) entries.push([box, Number(text)]);
    else problems.push(cannotBe(boxName(box, rules.name), text, t("points_only")));
  }
  /** @type {Setup} */
  const setup = {
    rules,
    description,
    ...fit(description, entries),
    extra: 0,
    faces: [],
    rollsLeft: 0,
  };

  /** @type {(key: string, possible: number[]) => number | undefined} */
  const number = (key, possible) => {
    const text = parts.get(key);
    if (text && !possible.includes(Number(text))) {
      problems.push(cannotBe(t(key), text, possibleText(possible)));
    }
    return possible.find((each) => each === Number(text));
  };
  setup.extra = number("extra", possibleExtras(setup)) ?? 0;
  setup.rollsLeft = number("rolls_left", possibleRollsLeft(setup)) ?? description.rolls - 1;
  const dice = (parts.get("dice") ?? "").replace(/[\s,-]/g, "");
  const count = description.dice_count;
  if (/^[1-6]*$/.test(dice) && dice.length <= count) setup.faces = Array.from(dice, Number);
  else problems.push(cannotBe(t("dice"), dice, t("dice_only", { count })));
  return { setup, problems };
}

/** @param {Setup} setup */
export function linkOf(setup) {
  const { rules, description, scores, extra, faces, rollsLeft } = setup;
  return queryOf({
    rules: rules.name,
    ...linkedSettings(rules, description.settings),
    ...(faces.length > 0 && { dice: faces.join("") }),
    rolls_left: rollsLeft,
    ...scores,
    ...Object.fromEntries(unplaced(setup)),
    ...(extra > 0 && { extra }),
  });
}
