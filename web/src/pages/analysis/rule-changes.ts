/** A change of sheet game or of house rules. What has been entered follows along where it fits. */

import type { ReadonlySignal } from "@preact/signals";
import { describe } from "../../house-rules/link";
import type { WordedRules } from "../../house-rules/worded";
import { type Editing, fit, type Setup } from "./setup";

export function ruleChanges(setup: ReadonlySignal<Setup>, change: Editing["change"]) {
  const gamesLeft = new Map<string, Setup>();

  async function changeRules(rules: WordedRules, settings: object, others?: Partial<Setup>) {
    const description = await describe<Setup["description"]>(rules.name, settings);
    const { scores, aside, faces } = setup.value;
    const fitted = fit(description, [...Object.entries(scores), ...aside]);
    change({
      rules,
      description,
      ...fitted,
      faces: faces.slice(0, description.dice_count),
      ...others,
    });
  }

  /**
   * A game comes back with what only it could hold: its house rules and extra points, and, unless
   * they have been changed since, a sixth die and saved rolls.
   */
  function switchGame(rules: WordedRules) {
    const now = setup.value;
    gamesLeft.set(now.rules.name, now);
    const { description, extra = 0, faces = [], rollsLeft = 0 } = gamesLeft.get(rules.name) ?? {};
    const isSameRoll = `${faces.slice(0, now.description.dice_count)}` === `${now.faces}`;
    const hasAllRolls = now.rollsLeft >= Math.max(...now.tally.possible_rolls_left);
    return changeRules(rules, description?.settings ?? {}, {
      extra,
      ...(isSameRoll && faces.length > now.faces.length && { faces }),
      ...(hasAllRolls && { rollsLeft: Math.max(rollsLeft, now.rollsLeft) }),
    });
  }

  const changeSettings = (settings: object) => changeRules(setup.value.rules, settings);
  return { changeSettings, switchGame };
}
