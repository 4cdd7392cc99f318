/** The front page: a game within two taps, and the way back to one's tables. */

import { ApiError } from "../core/api.js";
import { wordedRuleSets } from "../core/catalogue.js";
import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { form } from "../core/form.js";
import { icon } from "../core/icons.js";
import { navigate } from "../core/router.js";
import { shell } from "../core/shell.js";
import { useStyles } from "../core/styles.js";
import { dieFace } from "../dice/dice.js";
import { joinTable, openTable, readCode, requireTable } from "../table/entering.js";
import { ownName, tokenFor } from "../table/memory.js";
import { nameInput, requireName } from "../table/name-input.js";
import { quickGames } from "./quick-games.js";
import { openSharedDevice } from "./shared-device.js";
import { t } from "./texts.js";
import { yourTables } from "./your-tables.js";

useStyles(import.meta.url, "front.css");

/** @param {import("../core/router.js").Visit} visit */
export async function render({ signal }) {
  const catalogue = await wordedRuleSets();
  const name = nameInput({ value: ownName.read(), autocomplete: "nickname", enterkeyhint: "go" });
  name.addEventListener("input", () => ownName.write(name.value.trim()));
  const shared = { type: "button", class: "button", onclick: () => openSharedDevice(catalogue) };

  const together = h(
    "section",
    { class: "card stack" },
    h("h2", null, t("together")),
    form(
      field(t("name"), name),
      [
        h("button", { class: "button primary large" }, icon("people"), t("open")),
        h("button", shared, icon("phone"), t("shared")),
      ],
      async () => openTable(requireName(name), catalogue[0].name),
    ),
    codeForm(name),
  );
  const page = shell(
    "",
    [
      h(
        "div",
        { class: "hero felt" },
        h("div", { class: "hero-dice" }, [3, 6, 5, 1, 4].map(dieFace)),
        h("h1", null, t("headline")),
        h("p", null, t("tagline")),
      ),
      h(
        "div",
        { class: "front-cards" },
        h("div", { class: "stack" }, yourTables(catalogue, signal), together),
        quickGames(catalogue),
      ),
    ],
    { wide: true },
  );
  page.classList.add("front");
  // The first touch is a good sign that the table page will be wanted.
  const prefetch = () => import("../table/page.js").catch(() => {});
  for (const event of ["pointerdown", "keydown"])
    page.addEventListener(event, prefetch, { once: true });
  return page;
}

/** @param {HTMLInputElement} name */
function codeForm(name) {
  const input = h("input", {
    id: "table-code",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const element = form(
    h("label", { for: input.id }, t("code")),
    h("div", { class: "code-row" }, input, h("button", { class: "button" }, t("join"))),
    async () => {
      const code = readCode(input.value);
      if (!code) throw new ApiError({ code: "empty_code" });
      await requireTable(code);
      // Without a name, or with one that will not do, the table's own form takes over.
      if (name.value.trim() && !tokenFor(code)) {
        await joinTable(code, name.value, "").catch(() => {});
      }
      await navigate(`/t/${code}`);
    },
  );
  element.classList.add("code-form");
  return element;
}
