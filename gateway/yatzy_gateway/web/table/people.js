/** Who is at the table, and what can be done about each of them. */

import { avatar } from "../core/avatar.js";
import { ask } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { openAddComputer, openAddLocalPlayer } from "./add-player.js";
import { levelField, levelMark } from "./advice-levels.js";
import { openPanel } from "./panel.js";
import { t } from "./people-texts.js";
import { seated, sittingOut } from "./places.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */
/** @typedef {import("./interface.js").Player} Player */
/** @typedef {Partial<Player> & { name: string, member: number | null }} Person */

/**
 * @param {LiveTable} table
 * @param {Person} person
 */
export function isAway({ present, view }, { member }) {
  return member !== null && member !== view.you.member && present?.includes(member) === false;
}

/**
 * All that is worth knowing of someone, in a word or two each.
 * @param {LiveTable} table
 * @param {Person} person
 */
export function tagsOf(table, person) {
  const { view } = table;
  if (person.bot) {
    const { t: words } = table.ruleSet().words;
    return [t("tag.computer"), words(`player.${person.bot}`)];
  }
  const owner = ownerOf(table, person);
  const tags = [
    person.name === view.you.name && t("tag.you"),
    person.name === view.host?.name && t("tag.host"),
    owner && owner !== person && t("tag.shares", { name: owner.name }),
    person.left && t("tag.left"),
    isAway(table, person) && t("tag.away"),
    person.stand_in && t("tag.stand_in"),
  ];
  return tags.filter((tag) => typeof tag === "string");
}

/**
 * @param {LiveTable} table
 * @returns {Person[]}
 */
function everyone({ view }) {
  return [...view.players, ...view.waiting, ...view.spectators];
}

/**
 * The one whose device a person is at. That one took a seat first.
 * @param {LiveTable} table
 * @param {Person} person
 */
function ownerOf(table, { member }) {
  return member === null ? undefined : everyone(table).find((each) => each.member === member);
}

/** @param {LiveTable} table */
function shows(table) {
  const { you, host, phase, rules, locked, free_seats, players } = table.view;
  const people = everyone(table).map((person) => ({ ...person, total: 0 }));
  const places = [free_seats, table.view.player_counts, sittingOut(table.view)];
  return [people, players.length, you, host, phase, rules, locked, places, table.present];
}

/** @type {import("./panel.js").Panel} */
export const peoplePanel = {
  shows,
  draw(table) {
    const { players, waiting, spectators, you, player_counts: counts, role } = table.view;
    const free = Math.max(0, counts.max - seated(table.view).length);
    const noPlace = sittingOut(table.view);
    const benched = waiting.filter(({ name }) => noPlace.includes(name));
    const next = waiting.filter((person) => !benched.includes(person));
    const isFull = table.view.free_seats === 0 && noPlace.length === 0;
    const whenNoneFree = isFull ? t("seats.none") : t("seats.turns", counts);
    const { has_hidden_hands: hiddenHands, computer_players: computers } = table.ruleSet();
    /** @param {string} name @param {import("../core/icons.js").IconName} picture @param {() => void} onclick */
    const add = (name, picture, onclick) =>
      h("button", { class: "button", "data-key": name, onclick }, icon(picture), t(name));
    const additions = [
      you.host &&
        computers.length > 0 &&
        add("add.computer", "computer", () => openAddComputer(table)),
      role !== "spectator" &&
        !hiddenHands &&
        add("add.local", "phone", () => openAddLocalPlayer(table)),
    ];
    return [
      list(table, players, true),
      next.length > 0 && [h("h3", null, t("waiting")), list(table, next)],
      benched.length > 0 && [h("h3", null, t("benched")), list(table, benched)],
      h("p", { class: "hint" }, free ? t("seats.free", { count: free }) : whenNoneFree),
      free > 0 && additions.some(Boolean) && h("div", { class: "button-row" }, additions),
      spectators.length > 0 && [h("h3", null, t("spectators")), list(table, spectators)],
    ];
  },
};

/**
 * @param {LiveTable} table
 * @param {Person[]} people
 * @param {boolean} [playing]
 */
function list(table, people, playing = false) {
  /** @param {Person} person */
  const tags = (person) => {
    const sitsOut = playing && sittingOut(table.view).includes(person.name);
    return [...tagsOf(table, person), ...(sitsOut ? [t("tag.sitting_out")] : [])];
  };
  const rows = people.map((person, index) =>
    h(
      "button",
      { class: "list-row", "data-key": person.name, onclick: () => openPerson(table, person.name) },
      avatar(person.name, playing ? index : null, people),
      h(
        "span",
        { class: "list-text" },
        h("strong", null, person.name),
        h("span", { class: "hint" }, tags(person).join(" · ")),
      ),
      levelMark(person.advice_level ?? 0),
      icon("forward"),
    ),
  );
  return h(
    "ul",
    { class: "list people" },
    rows.map((row) => h("li", null, row)),
  );
}

/**
 * @param {LiveTable} table
 * @param {string} name
 */
export function openPerson(table, name) {
  const dialog = openPanel(table, name, {
    shows,
    draw() {
      // Someone who left and came back is listed twice, the later one being here now.
      const person = everyone(table).findLast((each) => each.name === name);
      if (!person) return h("p", null, t("tag.left"));
      const hasLevel = person.advice_level !== undefined && !person.bot && !person.left;
      const here = person.member !== null && !isAway(table, person);
      const tags = [...tagsOf(table, person), ...(here ? [t("tag.here")] : [])];
      return [
        h("p", { class: "hint" }, tags.join(" · ")),
        person.bot && h("p", null, table.ruleSet().words.t(`player.${person.bot}.about`)),
        hasLevel && levelField(table, /** @type {Player} */ (person), t("advice")),
        actionsFor(table, person).map((command) =>
          h(
            "button",
            {
              class: ["button", command === "remove" && "danger"],
              "data-key": command,
              onclick: async () => (await act(table, command, person)) && dialog.close(),
            },
            t(`do.${command}`),
          ),
        ),
      ];
    },
  });
}

/**
 * @param {LiveTable} table
 * @param {Person} person
 */
function actionsFor(table, person) {
  const { you, phase, players } = table.view;
  if (person.left || person.name === you.name) return [];
  const elsewhere = person.member !== null && person.member !== you.member;
  const playing = phase === "playing" && players.some((player) => player === person);
  return [
    you.host && elsewhere && playing && !person.stand_in && "stand_in",
    you.host && elsewhere && ownerOf(table, person) === person && "hand_over",
    (you.host || person.member === you.member) && "remove",
  ].filter((command) => typeof command === "string");
}

/**
 * @param {LiveTable} table
 * @param {string} command
 * @param {Person} person
 */
async function act(table, command, { name, bot }) {
  const question = {
    title: t(`ask.${command}`, { name }),
    body: t(`ask.${command}.about`, { name }),
    yes: t(`do.${command}`),
    danger: command === "remove",
  };
  const harmless = command === "stand_in" || (bot && table.view.phase !== "playing");
  return (harmless || (await ask(question))) && table.command(command, { name });
}
