/** A game for two to four round one device. */

import { ApiError } from "../core/api.js";
import { field, select } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { form } from "../core/form.js";
import { openTable } from "../table/entering.js";
import { ownName } from "../table/memory.js";
import { nameInput, requireName } from "../table/name-input.js";
import { t } from "./texts.js";

const FEWEST = 2;
const MOST = 4;

/** @param {import("../core/catalogue.js").WordedRuleSet[]} catalogue */
export function openSharedDevice(catalogue) {
  const games = catalogue.filter((rules) => !rules.has_hidden_hands);
  let chosen = games[0].name;
  const inputs = Array.from({ length: MOST }, (_, index) =>
    nameInput({
      value: index ? "" : ownName.read(),
      placeholder: index < FEWEST ? null : t("optional"),
    }),
  );
  const game = select(
    games.map(({ name, words }) => [name, words.t(`rules.${name}`)]),
    chosen,
    (name) => {
      chosen = name;
    },
  );

  async function start() {
    const filled = inputs.filter((input) => input.value.trim());
    const names = (filled.length < FEWEST ? inputs : filled).map(requireName);
    const folded = names.map((name) => name.toLocaleLowerCase());
    const twice = names.find((_, index) => folded.indexOf(folded[index]) < index);
    if (twice) throw new ApiError({ code: "name_taken", details: { name: twice } });
    /** @type {import("../table/entering.js").FirstCommand[]} */
    const others = names.slice(1).map((name) => ["add_local_player", { name }]);
    await openTable(names[0], chosen, [...others, ["move", { move: "start" }]]);
  }

  const names = inputs.map((input, index) =>
    field(t("player.number", { number: index + 1 }), input),
  );
  openDialog(
    t("shared"),
    form(
      [h("div", { class: "shared-names" }, names), field(t("game"), game)],
      h("button", { class: "button primary large" }, t("start")),
      start,
    ),
  );
}
