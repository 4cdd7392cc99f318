import { expect, test } from "vitest";
import { whatWaits } from "../src/pages/practice/days";
import { linkedParts } from "../src/pages/practice/link";
import { verdictOn } from "../src/pages/practice/showing";

const moves = { "hold 55": 20, "hold 66": 20, "hold 5": 19.1, "hold 6": 18.9, "hold none": 12 };
const puzzle = { moves, marks: { inaccuracy: 3, blunder: 6 } };

test.each([
  ["hold 66", { best: "hold 66", isBest: true, isRight: true }],
  ["hold 5", { best: "hold 55", isBest: false, isRight: true }],
  ["hold 6", { best: "hold 55", isBest: false, isRight: false }],
])("a tie is best, and under a point is near enough: %s", (move, verdict) => {
  expect(verdictOn({ puzzle }, move)).toMatchObject(verdict);
});

test.each(["", ".", "!", ").", "?»", "…"])("a link may end a sentence: %s", (end) => {
  const parts = linkedParts(new URLSearchParams(`dice=11225&rules=yahtzee-hasbro${end}`));

  expect(parts?.get("rules")).toBe("yahtzee-hasbro");
});

test("a player is a name, unless the link holds a position", () => {
  const read = (query: string) => linkedParts(new URLSearchParams(query));

  expect(read("habit=low_dice&player=Kari")).toBeNull();
  expect(read("roll=115&player=2&rules=ten-thousand")?.get("player")).toBe("2");
});

test("new mistakes beyond the day's limit are told apart from those that come back", () => {
  const text = whatWaits({ later: 18, heldBack: 7, nextAt: Date.now(), learnt: 2 });

  expect(text.match(/\d+/g)).toEqual(["11", "10", "7", "2"]);
});

test("an optimal move is right, whatever the yardstick makes of it", () => {
  const own = { optimal: ["hold none"] };

  expect(verdictOn({ puzzle, own }, "hold none")).toMatchObject({ isBest: true, isRight: true });
});
