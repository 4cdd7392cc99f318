/** The way in for someone who has the link or the code. */

import { ApiError } from "../core/api.js";
import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { form } from "../core/form.js";
import { useStyles } from "../core/styles.js";
import { joinTable, LONGEST_PASSWORD } from "./entering.js";
import { ownName } from "./memory.js";
import { nameInput, requireName } from "./name-input.js";
import { t } from "./texts.js";

useStyles(import.meta.url, "waiting-room.css");

/**
 * @param {string} code
 * @param {string | null} notice why the device no longer has its place
 * @param {() => void} onJoined
 */
export function joinForm(code, notice, onJoined) {
  const name = nameInput({ value: ownName.read(), autocomplete: "nickname", enterkeyhint: "go" });
  const password = h("input", {
    type: "password",
    maxlength: LONGEST_PASSWORD,
    autocomplete: "current-password",
  });
  const more = h(
    "details",
    null,
    h("summary", null, t("join.password")),
    field(t("password"), password, { hint: t("join.password.about") }),
  );

  const watch = h("button", { class: "button quiet" }, t("join.watch"));

  /** @param {HTMLElement | null} button */
  async function join(button) {
    const typed = requireName(name);
    await joinTable(code, typed, password.value, button === watch).catch((error) => {
      const hasPassword = error.details?.has_password;
      if (hasPassword === undefined) throw error;
      more.open = hasPassword;
      password.value = "";
      const reason = hasPassword ? "name_has_password" : "name_has_no_password";
      throw new ApiError({ code: reason, details: error.details });
    });
    ownName.write(typed);
    onJoined();
  }

  return h(
    "div",
    { class: "card stack entrance" },
    h("h1", null, t("join.title", { code })),
    notice && h("p", { class: "notice" }, notice),
    form(
      [field(t("join.name"), name), more],
      [h("button", { class: "button primary large" }, t("join")), watch],
      join,
      t,
    ),
  );
}
