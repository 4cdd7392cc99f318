import { expect, test } from "vitest";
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

test("an optimal move is right, whatever the yardstick makes of it", () => {
  const own = { optimal: ["hold none"] };

  expect(verdictOn({ puzzle, own }, "hold none")).toMatchObject({ isBest: true, isRight: true });
});
