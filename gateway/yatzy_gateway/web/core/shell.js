/** The frame round every page but the table: the band of felt on top and the links below. */

import { h } from "./dom.js";
import { LANGUAGES, language, setLanguage } from "./i18n.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

const LINKED_PAGES = ["rules", "advice", "analysis", "history"];

/**
 * Also sets the tab's title. The content brings its own `h1`.
 * @param {string} title
 * @param {import("./dom.js").Child} content
 * @param {{ wide?: boolean }} [options]
 */
export function shell(title, content, { wide = false } = {}) {
  document.title = title ? `${title} · Yatzy` : "Yatzy";
  return h(
    "div",
    { class: ["shell", wide && "wide"] },
    h(
      "header",
      { class: "shell-top felt" },
      h("a", { class: "brand", href: "/" }, icon("die"), "Yatzy"),
      languageSwitch(),
    ),
    h("main", { class: "shell-main", tabindex: -1 }, content),
    h(
      "footer",
      { class: "shell-foot" },
      h(
        "nav",
        { "aria-label": t("pages") },
        LINKED_PAGES.map((name) => h("a", { href: `/${name}` }, t(`link.${name}`))),
      ),
    ),
  );
}

export function languageSwitch() {
  const select = h(
    "select",
    {
      class: "language-switch",
      "aria-label": t("language"),
      "data-key": "language",
      onchange: () => setLanguage(/** @type {import("./i18n.js").Language} */ (select.value)),
    },
    Object.entries(LANGUAGES).map(([code, name]) =>
      h("option", { value: code, lang: code, selected: code === language() }, name),
    ),
  );
  return select;
}
