import { expect, test } from "vitest";
import { followRenamings } from "../src/pages/table/renamings";
import { sampleText } from "./samples";

/** The sample's device was last there as Åse, with Ola and Kari. */
test.each([
  ["a new name of one's own", ["Mor", "Ola", "Kari"], "Åse", "Mor"],
  ["a guest's new name", ["Åse", "Olav", "Kari"], "Ola", "Olav"],
  ["a guest who has left", ["Åse", "Kari"], "Kari", "Kari"],
])("a muted guard stays with its player after %s", (_, names, muted, mutedAfter) => {
  localStorage.setItem("yatzy.own-names", sampleText("own-names-1.json"));
  const value = [`ACDEFH/${muted}`];
  localStorage.setItem("yatzy.muted-guards", JSON.stringify({ version: 1, value }));
  const players = names.map((name) => ({ name, member: 1 }));
  const view = { you: players[0], players, waiting: [] };
  followRenamings({ code: "ACDEFH", follow: (hear) => hear({ view }) });
  expect(JSON.parse(localStorage["yatzy.muted-guards"]).value).toEqual([`ACDEFH/${mutedAfter}`]);
});
