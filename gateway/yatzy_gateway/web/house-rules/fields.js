/** A rule set's settings as fields. What one of them cannot take is said beside it. */

import { field, select, toggle } from "../core/controls.js";
import { h, refill, setAttributes } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { useStyles } from "../core/styles.js";
import { applicable } from "./in-force.js";
import { t } from "./texts.js";
import { allowedText, refusalText, settingValueText } from "./words.js";

/** @import { Setting, SettingValue, Words } from "../core/catalogue.js" */
/** @import { Drafts, Row } from "./drafts.js" */
/**
 * @typedef {object} Form
 * @property {Words} words
 * @property {Setting[]} settings
 * @property {Record<string, SettingValue>} values
 * @property {Drafts} drafts
 * @property {(name: string, value: SettingValue) => Promise<unknown>} change rejects with a refusal
 * @property {(setting: Setting) => boolean} [editable]
 */

useStyles(import.meta.url, "house-rules.css");

/**
 * Every setting that applies, with its line of explanation. One that may not be changed is text.
 * @param {Form} form
 */
export function settingFields(form) {
  const { words, settings, values, drafts, editable = () => true } = form;
  const shown = applicable(settings, values);
  for (const setting of settings) {
    if (!shown.includes(setting) || !editable(setting)) drafts.forget(setting.name);
  }
  /** @type {Row[]} */
  const rows = [];
  const fields = shown.map((setting) => {
    const { name } = setting;
    const control = editable(setting)
      ? controlOf(form, setting)
      : h("output", { "aria-live": "off" }, settingValueText(words, name, values[name]));
    control.dataset.key = `setting-${name}`;
    const hint = words.t(`setting.${name}.about`);
    const element = field(words.t(`setting.${name}`), control, { hint, inline: true });
    if (editable(setting)) rows.push(withMessage(form, name, control, element));
    return element;
  });
  drafts.showIn(rows);
  return h("div", { class: "stack settings-form" }, fields);
}

/**
 * @param {Form} form
 * @param {Setting} setting
 */
function controlOf(form, setting) {
  const { words, values, drafts } = form;
  const { name, choices } = setting;
  const shown = drafts.get(name)?.entered ?? values[name];
  /** @param {SettingValue} entered */
  const enter = (entered) =>
    drafts.enter(name, { entered, send: () => send(form, setting, entered) });
  /** @param {SettingValue} chosen */
  const choose = (chosen) => {
    enter(chosen);
    drafts.send(name);
  };
  if (typeof shown === "boolean") return toggle(shown, choose);
  if (choices) {
    return select(
      choices.map((choice) => [choice, settingValueText(words, name, choice)]),
      shown,
      choose,
    );
  }
  const input = h("input", { inputmode: "numeric", value: shown, autocomplete: "off" });
  input.addEventListener("input", () => enter(input.value));
  input.addEventListener("change", () => drafts.send(name));
  return input;
}

/**
 * @param {Form} form
 * @param {Setting} setting
 * @param {SettingValue} entered
 * @returns {Promise<string | null>} why it was refused
 */
async function send({ words, change }, setting, entered) {
  const value = setting.choices ? entered : readNumber(`${entered}`, setting);
  if (value === null) {
    const text = `${entered}`.trim();
    return text ? refusalText(words, setting, text) : allowedText(words, setting);
  }
  return change(setting.name, value).then(
    () => null,
    (error) => errorText(error, words.t),
  );
}

/**
 * @param {string} text
 * @param {Setting} setting
 */
function readNumber(text, { min = 0, max = 0, step = 1 }) {
  const digits = text.replace(/\s|[.,](?=\d{3}\b)/g, "");
  const number = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  return number >= min && number <= max && (number - min) % step === 0 ? number : null;
}

/**
 * Gives a field its place for a refusal, with a way back to the value in force.
 * @param {Form} form
 * @param {string} name
 * @param {HTMLElement} control
 * @param {HTMLElement} element the field
 * @returns {Row}
 */
function withMessage({ words, values, drafts }, name, control, element) {
  const message = h("div", { class: "field-message", id: `${control.id}-message` });
  element.append(message);
  control.setAttribute("aria-describedby", `${message.id} ${control.id}-hint`);

  /** @param {MouseEvent} event */
  function keep(event) {
    const value = values[name];
    Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
    if (control instanceof HTMLInputElement) control.defaultValue = control.value;
    drafts.forget(name);
    // A keyboard must not lose its place with the button, and a finger must not raise one.
    if (event.detail === 0) control.focus();
  }

  /** @param {string} problem */
  function refusal(problem) {
    const label = t("keep", { value: settingValueText(words, name, values[name]) });
    const button = h("button", { class: "button", onclick: keep }, label);
    return h("div", { class: "notice error" }, h("p", { role: "alert" }, problem), button);
  }

  /** @type {Row["show"]} */
  function show(draft) {
    const { problem, note } = draft ?? {};
    setAttributes(control, { "aria-invalid": problem ? true : null });
    refill(message, [problem || null, note], () =>
      problem ? refusal(problem) : note && h("p", { class: "notice", role: "status" }, note),
    );
    if (problem && document.activeElement === control) message.scrollIntoView({ block: "nearest" });
  }
  return { name, control, show };
}
