/** The position as a link: /analysis?rules=yatzy&dice=33355&rolls_left=1&ones=3&order=forced */

import { filledParts, SHEET_KEYS } from "../../games/sheet/coach/position-link";
import { boxName } from "../../games/sheet/words";
import {
  describeLinked,
  linkedSettings,
  type Problem,
  partsOf,
  queryOf,
} from "../../house-rules/link";
import type { WordedRules } from "../../house-rules/worded";
import { cannotBe, shortened } from "../../house-rules/words";
import { aimParts, isAimKey, readAim } from "./aim-link";
import { isBox, nameBoxes } from "./box-parts";
import { readFaces } from "./link-parts";
import { possibleText } from "./reasons";
import { type Entry, fit, type Setup, tallyOf, unplaced } from "./setup";
import { completed, standInScores } from "./short-sheet";
import { t } from "./texts";

const OWN_KEYS = ["rules", ...SHEET_KEYS];

/** Keeps what makes sense of a link, and says why the rest does not. */
export async function readLink(link: URLSearchParams, offered: WordedRules[]) {
  const parts = partsOf(link);
  const wanted = parts.get("rules")?.toLowerCase() ?? offered[0].name;
  const rules = offered.find(({ name }) => name === wanted) ?? offered[0];
  const isTaken = (key: string) =>
    OWN_KEYS.includes(key) || isAimKey(key) || rules.settings.some(({ name }) => name === key);
  const unclear: Problem[] = [];
  await nameBoxes(parts, rules, isTaken, unclear);
  // A review names every setting, also those that this game has no choice of.
  const isIdle = (key: string, value: string) =>
    rules.settings.some((each) => each.name === key && `${each.default}` === value);
  const settings = [...parts].filter(
    ([key, value]) =>
      !OWN_KEYS.includes(key) && !isBox(key) && !isAimKey(key) && !isIdle(key, value),
  );
  const { description, problems } = await describeLinked<Setup["description"]>(rules, settings);
  problems.push(...unclear);
  if (rules.name !== wanted) problems.unshift(() => t("no_such_game", { name: shortened(wanted) }));

  const entries: Entry[] = [];
  for (const [box, text] of [...parts].filter(([key]) => isBox(key))) {
    if (/^\d{1,4}$/.test(text)) entries.push([box, Number(text)]);
    else problems.push(() => cannotBe(boxName(box, rules.name), text, t("points_only")));
  }
  const { scores, aside } = fit(description, entries);
  const aimed = readAim(parts, description, problems);
  const { short } = aimed;
  const tally = await tallyOf({
    rules: rules.name,
    settings: description.settings,
    scores: short ? standInScores(completed(short, description), description) : scores,
  });

  function number(key: "extra" | "rolls_left", possible: number[]) {
    const text = parts.get(key);
    if (!text || possible.includes(Number(text))) return text ? Number(text) : undefined;
    problems.push(() => cannotBe(t(key), text, possibleText(possible)));
  }
  const extra = number("extra", tally.possible_extras) ?? 0;
  const rollsLeft = number("rolls_left", tally.possible_rolls_left) ?? tally.rolls_left;
  const faces = readFaces(parts.get("dice"), description.dice_count, problems);
  const filled = { scores, aside, extra };
  const setup: Setup = { rules, description, ...filled, faces, rollsLeft, ...aimed, tally };
  return { setup, problems };
}

export function linkOf(setup: Setup) {
  const { rules, description, scores, extra, faces, rollsLeft } = setup;
  return queryOf({
    rules: rules.name,
    ...linkedSettings(rules, description.settings),
    ...filledParts({
      ...{ dice: faces.join(""), rollsLeft, extra },
      scores: { ...scores, ...Object.fromEntries(unplaced(setup)) },
    }),
    ...aimParts(setup),
  });
}
