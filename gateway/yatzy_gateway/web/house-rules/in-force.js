/** Which of a rule set's settings have a say, given the others. */

/** @import { Setting, SettingValue } from "../core/catalogue.js" */

/**
 * Those that can change the game: five dice have no straight to put a price on.
 * @param {Setting[]} settings
 * @param {Record<string, SettingValue>} values
 */
export function applicable(settings, values) {
  return settings.filter(
    ({ offered, idle_when: idleWhen }) =>
      offered && !Object.entries(idleWhen).some(([name, value]) => values[name] === value),
  );
}

/**
 * Those that do change it from the rule set's own.
 * @param {Setting[]} settings
 * @param {Record<string, SettingValue>} values
 */
export function inForce(settings, values) {
  return applicable(settings, values).filter(
    ({ name, default: usual }) => (values[name] ?? usual) !== usual,
  );
}
