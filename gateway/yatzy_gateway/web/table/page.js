/** /t/CODE: the table for someone who has a place there, and the way in for everyone else. */

import { h } from "../core/dom.js";
import { errorText } from "../core/errors.js";
import { navigate } from "../core/router.js";
import { shell } from "../core/shell.js";
import { t as common } from "../core/texts.js";
import { readCode, requireTable } from "./entering.js";
import { joinForm } from "./join.js";
import { giveUpTable, tokenFor } from "./memory.js";
import { tableScreen } from "./screen.js";
import { t } from "./texts.js";

/** @type {{ code: string, error: import("../core/api.js").ApiError } | null} */
let turnedAway = null;

/** @param {import("../core/router.js").Visit} visit */
export async function render({ params, signal }) {
  const code = readCode(params.code);
  const address = `/t/${code}`;
  if (code) history.replaceState(history.state, "", address);
  const again = () => navigate(address, { replace: true });

  const token = tokenFor(code);
  if (token && turnedAway?.code !== code) {
    return tableScreen(code, token, signal, (error) => {
      giveUpTable(code, error.status);
      turnedAway = error.code === "left" ? null : { code, error };
      navigate(turnedAway ? address : "/", { replace: true });
    });
  }

  const reason = turnedAway?.code === code ? errorText(turnedAway.error) : null;
  turnedAway = null;
  const title = t("table", { code });
  try {
    await requireTable(code || "-");
  } catch (error) {
    if (/** @type {{ status?: number }} */ (error).status !== 404) throw error;
    return shell(
      title,
      h(
        "div",
        { class: "card stack entrance" },
        h("h1", null, t("table.missing")),
        h("p", null, errorText(error)),
        h("a", { class: "button primary", href: "/" }, common("home")),
      ),
    );
  }
  return shell(title, joinForm(code, reason, again));
}
