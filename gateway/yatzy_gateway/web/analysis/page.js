/** /analysis: every move's value, for those who play with real dice. The position is in the link. */

import { wordedRuleSets } from "../core/catalogue.js";
import { select } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { fill, h, refill } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { icon } from "../core/icons.js";
import { shell } from "../core/shell.js";
import { useStyles } from "../core/styles.js";
import { toast } from "../core/toast.js";
import { Drafts } from "../house-rules/drafts.js";
import { settingFields } from "../house-rules/fields.js";
import { describe } from "../house-rules/link.js";
import { linkProblems } from "../house-rules/notices.js";
import { houseRuleTexts } from "../house-rules/words.js";
import { createAnswer } from "./answer.js";
import { diceInput, sheetInput, withDie } from "./inputs.js";
import { linkOf, readLink } from "./link.js";
import { asideNotice } from "./reasons.js";
import { fit, possibleExtras, possibleRollsLeft, unplaced } from "./setup.js";
import { t } from "./texts.js";

/** @import { Setup } from "./setup.js" */

useStyles(import.meta.url, "analysis.css");

/** @param {import("../core/router.js").Visit} visit */
export async function render({ query, signal }) {
  const offered = (await wordedRuleSets()).filter(({ family }) => family === "sheet");
  const { setup, problems } = await readLink(query, offered);
  const rulesRow = h("div", { class: "stack analysis-rules" });
  const dice = h("div", { class: "stack" });
  const sheet = h("section", { class: "card stack sheet-input" });
  const answer = createAnswer(change, signal);
  const aside = h("div", { role: "status" });
  const drafts = new Drafts();
  /** @type {Map<string, Setup>} */
  const gamesLeft = new Map();
  let lastChange = Promise.resolve();

  /** @param {Partial<Setup>} changes */
  function change(changes) {
    if (signal.aborted) return;
    Object.assign(setup, changes);
    setup.rollsLeft = Math.min(setup.rollsLeft, ...possibleRollsLeft(setup).slice(-1));
    setup.extra = Math.min(setup.extra, ...possibleExtras(setup).slice(-1));
    history.replaceState(null, "", `?${linkOf(setup)}`);
    draw();
  }

  function draw() {
    const { description, scores, extra } = setup;
    const rules = [description.name, description.settings];
    refill(rulesRow, rules, drawRules);
    refill(aside, [rules, unplaced(setup)], () => asideNotice(setup));
    fill(dice, diceInput(setup, change));
    refill(sheet, [rules, scores, extra], () => sheetInput(setup, change));
    answer.show(setup);
  }

  /**
   * @param {Setup["rules"]} rules
   * @param {object} settings
   * @param {Partial<Setup>} [others] that change with them
   */
  async function changeRules(rules, settings, others) {
    const description = await describe(rules.name, settings);
    change({
      rules,
      description,
      ...fit(description, [...Object.entries(setup.scores), ...setup.aside]),
      faces: setup.faces.slice(0, description.dice_count),
      ...others,
    });
  }

  /**
   * Each change of rules builds on the one before, in whatever order the answers come.
   * @param {() => Promise<void>} step
   */
  function inTurn(step) {
    const done = lastChange.then(step);
    lastChange = done.catch(() => {});
    return done;
  }

  /**
   * A game comes back with what only it could hold: its house rules and extra points, and, unless
   * they have been changed since, a sixth die and saved rolls.
   * @param {string} name
   */
  async function switchGame(name) {
    const rules = offered.find((each) => each.name === name) ?? setup.rules;
    gamesLeft.set(setup.rules.name, { ...setup });
    const { description, extra = 0, faces = [], rollsLeft = 0 } = gamesLeft.get(name) ?? {};
    const isSameRoll = `${faces.slice(0, setup.description.dice_count)}` === `${setup.faces}`;
    const hasAllRolls = setup.rollsLeft === setup.description.rolls - 1;
    await changeRules(rules, description?.settings ?? {}, {
      extra,
      ...(isSameRoll && { faces }),
      ...(hasAllRolls && { rollsLeft: Math.max(rollsLeft, setup.rollsLeft) }),
    }).catch((error) => {
      toast(errorText(error), "error");
      fill(rulesRow, drawRules());
    });
  }

  function drawRules() {
    const { rules, description } = setup;
    const choice = select(
      offered.map(({ name, words }) => [name, words.t(`rules.${name}`)]),
      rules.name,
      (chosen) => inTurn(() => switchGame(chosen)),
      { "data-key": "rules", "aria-label": t("rules") },
    );
    const button = { class: "button", "data-key": "house-rules", onclick: openHouseRules };
    const inForce = houseRuleTexts(rules.words, rules.settings, description.settings);
    return [
      h(
        "div",
        { class: "rules-choice" },
        choice,
        h("button", button, icon("sliders"), t("house_rules")),
      ),
      inForce.length > 0 && h("p", { class: "hint" }, inForce.join(" · ")),
    ];
  }

  /** It comes back if it is closed on a value that is refused. */
  function openHouseRules() {
    const { rules } = setup;
    const body = h("div");
    const drawFields = () => {
      const { words, settings } = rules;
      const values = setup.description.settings;
      refill(body, values, () =>
        settingFields({ words, settings, values, drafts, change: setRule }),
      );
    };
    /** @type {import("../house-rules/fields.js").Form["change"]} */
    const setRule = (name, value) =>
      inTurn(() => changeRules(setup.rules, { ...setup.description.settings, [name]: value })).then(
        drawFields,
      );
    drawFields();
    openDialog(t("house_rules"), body).addEventListener("close", async () => {
      if (!(await drafts.settle()) && !signal.aborted && !drafts.reveal()) openHouseRules();
    });
    drafts.reveal();
  }

  /** @param {KeyboardEvent} event */
  function typeDice({ key, target, altKey, ctrlKey, metaKey }) {
    const isElsewhere = target instanceof Element && target.closest("select, dialog");
    if (isElsewhere || altKey || ctrlKey || metaKey) return;
    if (/^[1-6]$/.test(key)) change(withDie(setup, Number(key)));
    else if (key === "Backspace") change({ faces: setup.faces.slice(0, -1) });
  }

  addEventListener("keydown", typeDice, { signal });
  draw();
  return shell(
    t("title"),
    [
      h("div", null, h("h1", null, t("title")), h("p", { class: "hint" }, t("about"))),
      linkProblems(problems),
      h(
        "div",
        { class: "analysis" },
        h("div", { class: "card stack" }, rulesRow, dice, aside),
        answer.element,
        sheet,
      ),
    ],
    { wide: true },
  );
}
