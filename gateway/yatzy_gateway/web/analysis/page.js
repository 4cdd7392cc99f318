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
import { houseRuleTexts, settingsForm } from "../house-rules/form.js";
import { createAnswer } from "./answer.js";
import { diceInput, sheetInput, withDie } from "./inputs.js";
import { describe, linkOf, possibleExtras, possibleRollsLeft, readLink } from "./setup.js";
import { t } from "./texts.js";

/** @import { Setup } from "./setup.js" */

useStyles(import.meta.url, "analysis.css");

/** @param {import("../core/router.js").Visit} visit */
export async function render({ query, signal }) {
  const offered = (await wordedRuleSets()).filter(({ family }) => family === "sheet");
  const { setup, ignored } = await readLink(query, offered);
  const rulesRow = h("div", { class: "stack analysis-rules" });
  const dice = h("div", { class: "stack" });
  const sheet = h("section", { class: "card stack sheet-input" });
  const answer = createAnswer(change, signal);
  let latestRules = 0;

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
    fill(dice, diceInput(setup, change));
    refill(sheet, [rules, scores, extra], () => sheetInput(setup, change));
    answer.show(setup);
  }

  /**
   * What is on the sheet stays, as far as the new rules allow it.
   * @param {Setup["rules"]} rules
   * @param {object} settings
   */
  async function changeRules(rules, settings) {
    const asked = ++latestRules;
    try {
      const description = await describe(rules.name, settings);
      if (asked !== latestRules) return;
      const kept = description.boxes.filter(({ name, possible_points: possible }) =>
        possible.includes(setup.scores[name]),
      );
      const scores = Object.fromEntries(kept.map(({ name }) => [name, setup.scores[name]]));
      change({
        rules,
        description,
        scores,
        extra: 0,
        faces: setup.faces.slice(0, description.dice_count),
      });
    } catch (error) {
      toast(errorText(error), "error");
      fill(rulesRow, drawRules());
    }
  }

  function drawRules() {
    const { rules, description } = setup;
    const choice = select(
      offered.map(({ name, words }) => [name, words.t(`rules.${name}`)]),
      rules.name,
      (chosen) => changeRules(offered.find(({ name }) => name === chosen) ?? rules, {}),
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

  function openHouseRules() {
    const { rules } = setup;
    const values = { ...setup.description.settings };
    /** @type {(name: string, value: import("../core/catalogue.js").SettingValue) => void} */
    const onChange = (name, value) => changeRules(rules, Object.assign(values, { [name]: value }));
    openDialog(
      t("house_rules"),
      settingsForm({ words: rules.words, settings: rules.settings, values, onChange }),
    );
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
      ignored.length > 0 &&
        h("p", { class: "notice error" }, t("ignored", { parts: ignored.join(", ") })),
      h(
        "div",
        { class: "analysis" },
        h("div", { class: "card stack" }, rulesRow, dice),
        answer.element,
        sheet,
      ),
    ],
    { wide: true },
  );
}
