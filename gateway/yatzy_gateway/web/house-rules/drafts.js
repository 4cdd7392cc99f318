/** House rules that have been typed or chosen, until the referee has taken them. */

import { t } from "./texts.js";

/** @import { SettingValue } from "../core/catalogue.js" */
/**
 * @typedef {object} Draft
 * @property {SettingValue} entered what its control shows
 * @property {() => Promise<string | null>} send gives the reason if it is refused
 * @property {Promise<void>} [answer] while it is on its way
 * @property {string} [problem]
 * @property {string} [note]
 */
/** @typedef {{ name: string, control: HTMLElement, show: (draft?: Draft) => void }} Row */

/** An answer usually comes sooner, and the words must not flash. */
const SLOW_MS = 800;

/** They outlive the forms that show them, which are drawn anew and closed. */
export class Drafts {
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  /** @type {Row[]} */
  #rows = [];

  /** @param {string} name */
  get(name) {
    return this.#drafts.get(name);
  }

  /**
   * @param {string} name
   * @param {Draft} draft
   */
  enter(name, draft) {
    // A message stays while its value is mended, so that nothing moves under the keyboard.
    this.#drafts.set(name, { ...draft, problem: this.get(name)?.problem });
  }

  /** @param {string} name */
  async send(name) {
    const draft = this.get(name);
    if (!draft) return;
    draft.answer ??= this.#await(name, draft);
    await draft.answer;
  }

  /** @param {string} name */
  forget(name) {
    if (this.#drafts.delete(name)) this.#show(name);
  }

  /** Sends what is unsent, waits for every answer, and says whether all was taken. */
  async settle() {
    await Promise.all([...this.#drafts.keys()].map((name) => this.send(name)));
    return this.#drafts.size === 0;
  }

  /** Takes the reader to the first that is left. False if no form on the page shows it. */
  reveal() {
    const row = this.#shownRows().find(({ name }) => this.#drafts.has(name));
    row?.control.focus({ preventScroll: true });
    row?.control.scrollIntoView({ block: "center" });
    return Boolean(row);
  }

  /** @param {Row[]} rows of a form that is about to be put on the page */
  showIn(rows) {
    this.#rows = [...this.#shownRows(), ...rows];
    for (const { name, show } of rows) show(this.get(name));
  }

  /**
   * @param {string} name
   * @param {Draft} draft
   */
  async #await(name, draft) {
    const slow = setTimeout(() => {
      Object.assign(draft, { note: t("unsaved"), problem: undefined });
      this.#show(name);
    }, SLOW_MS);
    const problem = await draft.send();
    clearTimeout(slow);
    Object.assign(draft, { problem, answer: undefined, note: undefined });
    if (!problem && this.get(name) === draft) this.#drafts.delete(name);
    this.#show(name);
  }

  /** @param {string} name */
  #show(name) {
    for (const row of this.#rows) if (row.name === name) row.show(this.get(name));
  }

  #shownRows() {
    return this.#rows.filter(({ control }) => control.isConnected);
  }
}
