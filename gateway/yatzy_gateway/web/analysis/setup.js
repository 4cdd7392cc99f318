/**
 * The position on the analysis page, and its link:
 * /analysis?rules=yatzy&dice=33355&rolls_left=1&ones=3&sixes=18&order=forced
 */

import { api } from "../core/api.js";
import { earned, sum } from "../games/sheet/coach/past-sheet.js";

/** @import { Description } from "../games/sheet/coach/scoring-words.js" */
/** @import { WordedRuleSet } from "../core/catalogue.js" */
/**
 * @typedef {object} Setup
 * @property {WordedRuleSet} rules
 * @property {Description} description with the house rules in force
 * @property {Record<string, number>} scores the filled boxes
 * @property {number} extra points earned for further Yatzys
 * @property {number[]} faces fewer than the dice while they are being entered
 * @property {number} rollsLeft saved rolls included
 */

/**
 * Keeps what makes sense of a link, and names the rest.
 * @param {URLSearchParams} link
 * @param {WordedRuleSet[]} offered
 * @returns {Promise<{ setup: Setup, ignored: string[] }>}
 */
export async function readLink(link, offered) {
  const query = new Map(
    [...link].map(([key, value]) => [key.toLowerCase(), value.trim().toLowerCase()]),
  );
  /** @type {string[]} */
  const ignored = [];
  /** @param {string} key */
  const ignore = (key) => query.get(key) && ignored.push(`${key}=${query.get(key)?.slice(0, 30)}`);
  /** @type {(key: string, allowed: number[]) => number | undefined} */
  const number = (key, allowed) => {
    const value = query.get(key) ? Number(query.get(key)) : Number.NaN;
    if (allowed.includes(value)) return value;
    ignore(key);
    return undefined;
  };

  const rules = offered.find(({ name }) => name === query.get("rules")) ?? offered[0];
  if (rules.name !== query.get("rules")) ignore("rules");
  const names = rules.settings.map(({ name }) => name).filter((name) => query.has(name));
  const settings = Object.fromEntries(names.map((name) => [name, query.get(name)]));
  const description = await describe(rules.name, settings).catch((error) => {
    if (error.status !== 422) throw error;
    names.forEach(ignore);
    return describe(rules.name, {});
  });

  /** @type {Setup} */
  const setup = { rules, description, scores: {}, extra: 0, faces: [], rollsLeft: 0 };
  for (const { name, possible_points: possible } of description.boxes) {
    const points = number(name, possible);
    if (points !== undefined) setup.scores[name] = points;
  }
  setup.extra = number("extra", possibleExtras(setup)) ?? 0;
  setup.rollsLeft = number("rolls_left", possibleRollsLeft(setup)) ?? description.rolls - 1;
  const dice = (query.get("dice") ?? "").replace(/[\s,-]/g, "");
  if (/^[1-6]+$/.test(dice) && dice.length <= description.dice_count)
    setup.faces = Array.from(dice, Number);
  else ignore("dice");
  return { setup, ignored };
}

/** @param {Setup} setup */
export function linkOf({ rules, description, scores, extra, faces, rollsLeft }) {
  const houseRules = rules.settings
    .filter(({ name, default: usual }) => description.settings[name] !== usual)
    .map(({ name }) => [name, description.settings[name]]);
  return queryOf({
    rules: rules.name,
    ...Object.fromEntries(houseRules),
    ...(faces.length > 0 && { dice: faces.join("") }),
    rolls_left: rollsLeft,
    ...scores,
    ...(extra > 0 && { extra }),
  });
}

/**
 * @param {string} rules
 * @param {object} settings
 * @returns {Promise<Description>}
 */
export function describe(rules, settings) {
  return api(`/rules/${rules}?${queryOf(settings)}`);
}

/** @param {Setup} setup */
export function totals({ description, scores, extra }) {
  const upperBoxes = description.boxes.slice(0, description.upper_boxes);
  const upper = sum(upperBoxes.map(({ name }) => scores[name] ?? 0));
  const bonus = earned(description.bonus, upper);
  return { upper, bonus, total: sum(Object.values(scores)) + bonus + extra };
}

/**
 * As POST /api/v1/analysis reads it.
 * @param {Setup} setup
 */
export function positionOf(setup) {
  const { description, scores, faces, rollsLeft } = setup;
  const { upper, total } = totals(setup);
  return {
    rules: description.name,
    settings: description.settings,
    open: description.boxes.map(({ name }) => name).filter((name) => !(name in scores)),
    upper,
    total,
    dice: faces.join(""),
    rolls_left: rollsLeft,
    yatzy_scored: scores.yatzy > 0,
  };
}

/** @param {Setup} setup */
export function possibleRollsLeft({ description, scores }) {
  const turns = 1 + (description.saves_rolls ? Object.keys(scores).length : 0);
  return [...Array((description.rolls - 1) * turns + 1).keys()];
}

/** @param {Setup} setup */
export function possibleExtras({ description, scores }) {
  const mayEarn = description.extra_yatzy > 0 && scores.yatzy > 0;
  const counts = Array(mayEarn ? Object.keys(scores).length : 1).keys();
  return [...counts].map((count) => count * description.extra_yatzy);
}

/** @param {object} values */
function queryOf(values) {
  return new URLSearchParams(Object.entries(values).map(([key, value]) => [key, `${value}`]));
}
