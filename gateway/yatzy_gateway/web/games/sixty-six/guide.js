/** Help for a newcomer: the introduction, the cards' order and values, and what the words mean. */

import { terms } from "../../advice/article.js";
import { openDialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { icon } from "../../core/icons.js";
import { cardLadder } from "./cards.js";
import { t } from "./guide-texts.js";
import { t as words } from "./words.js";

/** @import { View } from "../../table/interface.js" */
/** @import { Deal, Game } from "./interface.js" */

const TERMS = [
  ...["trick", "trumps", "sides", "marriage", "games"],
  ...["blind", "raises", "stake", "grades"],
];

/** @param {Game} game */
export function introduction({ seats, figures, ranks }) {
  return [
    h("h2", null, t("brief")),
    h("p", null, t("brief.tricks")),
    ladder(ranks),
    h("p", null, t("brief.calls", figures), seats > 3 && ` ${t("brief.dealer")}`),
    h("p", null, t("brief.pass")),
  ];
}

export function introductionTitle() {
  return t("brief");
}

/** @param {() => View} currentView */
export function guideButton(currentView) {
  const onclick = () => openGuide(currentView());
  return h("button", { class: "open-guide", onclick }, icon("info"), t("cards"));
}

/**
 * What the game that stands is about, or a marriage while there is one to see.
 * @param {Deal} deal
 * @param {Game} game
 */
export function gloss({ contract, table }, { figures, marriage_leads: leads }) {
  const married = Object.keys(leads).length > 0 || table.some(({ marriage }) => marriage > 0);
  const topic = married ? "marriage" : (contract?.game ?? "no_call");
  return t(`now.${topic}`, { ...figures, suit: words(`suit.${contract?.trump}`) });
}

/** @param {View} view */
function openGuide({ game, rules, settings }) {
  const { figures, ranks } = /** @type {Game} */ (game);
  const query = new URLSearchParams(Object.entries(settings).map(([key, it]) => [key, `${it}`]));
  openDialog(t("cards.title"), [
    ladder(ranks),
    terms(TERMS.map((term) => [t(`term.${term}`), t(`term.${term}.about`, figures)])),
    h("a", { class: "button", href: `/rules/${rules}?${query}` }, icon("book"), t("rules")),
  ]);
}

/** @param {Game["ranks"]} ranks */
function ladder(ranks) {
  const caption = h("figcaption", { class: "hint" }, t("cards.order"));
  return h("figure", { class: "ladder" }, cardLadder(ranks), caption);
}
