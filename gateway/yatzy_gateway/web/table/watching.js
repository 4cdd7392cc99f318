/** Who may watch without a seat. */

import { field } from "../core/controls.js";
import { ask } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { formatList } from "../core/i18n.js";
import { hostsChoice } from "./hosts-choice.js";
import { t } from "./watching-texts.js";

/** @typedef {import("./table.js").LiveTable} LiveTable */
/** @typedef {import("./interface.js").View["watch"]} Watch */

/** @type {Watch["who"][]} */
const WATCHERS = ["anyone", "listed", "no_one"];

/** @param {LiveTable} table */
export function watchingFields(table) {
  const { watch, you } = table.view;
  /** @param {Watch["who"]} who */
  function choose(who) {
    // A list begins with those who are watching, so that choosing it throws no one out.
    const names = who === "listed" ? [...new Set([...watch.names, ...guests(table)])] : watch.names;
    change(table, { who, names });
  }
  const choice = hostsChoice(table, "watch", WATCHERS, (who) => t(who), watch.who, choose);
  const names = h("input", {
    value: watch.names.join(", "),
    maxlength: 1000,
    readonly: !you.host,
    "data-key": "names",
    onchange() {
      const listed = names.value.split(/[,;]/).map((name) => name.trim());
      change(table, { who: "listed", names: listed.filter(Boolean) });
    },
  });
  return [
    field(t("watch"), choice, { hint: t("watch.about") }),
    watch.who === "listed" && field(t("names"), names, { hint: t("names.about") }),
  ];
}

/** @param {LiveTable} table */
function guests({ view }) {
  return view.spectators.map(({ name }) => name).filter((name) => name !== view.you.name);
}

/**
 * @param {LiveTable} table
 * @param {Watch} watch
 */
async function change(table, watch) {
  const listed = watch.who === "listed" ? watch.names.map((name) => name.toLowerCase()) : [];
  const leaving = guests(table).filter((name) => !listed.includes(name.toLowerCase()));
  const question = {
    title: t("remove.ask", { names: formatList(leaving) }),
    body: t("remove.about", { count: leaving.length }),
    yes: t("remove"),
    danger: true,
  };
  const isHarmless = watch.who === "anyone" || leaving.length === 0;
  if (isHarmless || (await ask(question))) table.command("set_watching", watch);
  else table.emit("refused", null);
}
