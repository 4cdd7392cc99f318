import { expect, test } from "vitest";
import { lossForTheWin, ownLoss } from "../src/history/measures";
import { markOf } from "../src/pages/review/curve-parts";
import { chanceTexts, deciderOf } from "../src/pages/review/winning";
import { luckAndSkill } from "../src/pages/table/luck-and-skill";

test("what was given up for the win is part of the loss, and no mistake", () => {
  const choices = [
    { loss: 4, is_for_the_win: true },
    { loss: 2, is_for_the_win: true, by_stand_in: true },
    { loss: 1 },
  ];
  const player = { choices, loss: 7, stand_in_loss: 2 };
  expect([lossForTheWin(player), ownLoss(player)]).toEqual([4, 1]);
});

test.each([
  [0.2, 0.0002, null],
  [1, 0.0002, "for_the_win"],
  [0.2, 0.006, "for_the_win"],
])("giving up %s points for a gain of %s earns the mark %s", (loss, gain, mark) => {
  const win = { safe_chance: 0.3, chance: 0.3 + gain };
  expect(markOf({ loss, win, is_for_the_win: true, mark: null })).toBe(mark);
});

test("two chances are told apart, and only what is certain reads so", () => {
  expect(chanceTexts([0.1201, 0.1204], true)).toEqual(["12.01%", "12.04%"]);
  expect(chanceTexts([1e-12, 1], true)).toEqual(["<0.1%", "100%"]);
  expect(chanceTexts([0, 1], false)).toEqual(["<0.1%", ">99.9%"]);
});

test.each([
  ["roll", true, "Ola’s roll of 1‑1‑2‑6‑6 in round 14: Åse’s chance rose from 30% to 100%."],
  ["choice", false, "Ola’s choice with 1‑1‑2‑6‑6 in round 14: Åse’s estimated chance rose"],
])("the %s that decided the game is named", (kind, exact, sentence) => {
  const choices = [{ index: 6 }, { index: 7, round: 14, dice: "11266" }];
  const players = [{ name: "Åse" }, { name: "Ola", choices }];
  const curve = [
    { index: 6, after: "choice", exact },
    { index: 7, after: "roll", exact },
    { index: 7, after: "choice", exact },
  ];
  const decider = { index: 7, kind, seat: 1, winner: 0, before: 0.3, after: 1 };
  expect(deciderOf({ players }, { curve, decided_by: decider })).toMatchObject({
    seat: 1,
    step: 1,
    text: expect.stringContaining(sentence),
  });
  const text = (before, after) =>
    deciderOf({ players }, { curve, decided_by: { ...decider, before, after } }).text;
  expect(text(0.62, 0.75)).toMatch(/^What counted most was/);
  for (const each of [text(0.5, 0.75), text(0.62, 0.97)]) expect(each).toContain("was decided by");
});

test("in chances the luckiest gets no figure, and everyone goes by the name of today", () => {
  const players = [
    { name: "Mamma", par: 0.55, luck: 0.57, loss: 0.12, choices: [] },
    { name: "Bjørn", par: 0.45, luck: 0.12, loss: 0.57, choices: [] },
  ];
  const review = { measure: "optimal", unit: "chance", players, luckiest: [1], best_played: [0] };
  expect(luckAndSkill(review, ["Mor", "Bestefar"])).toEqual([
    { label: "Own rolls helped most", names: "Bestefar" },
    { label: "Played best", names: "Mor", figure: "errors cost 12.0% chance" },
  ]);
});
