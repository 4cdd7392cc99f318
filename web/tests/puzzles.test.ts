import { beforeEach, expect, test } from "vitest";
import {
  carriedPuzzles,
  type Grade,
  notePuzzle,
  suitableGrade,
  tallyOf,
} from "../src/history/puzzles";
import { sample, sampleText } from "./samples";

beforeEach(() => localStorage.clear());

function play(grade: Grade, isRight: boolean, times: number) {
  for (let count = 0; count < times; count++) notePuzzle(grade, isRight);
}

test("the level and the tally are read in version 1", () => {
  localStorage.setItem("yatzy.puzzles", sampleText("puzzles-1.json"));

  expect([suitableGrade(), tallyOf("easy")]).toEqual(["medium", { tried: 9, right: 7 }]);
});

test("the grade follows how one does, but not at a grade that says nothing", () => {
  play("easy", true, 3);
  expect(suitableGrade()).toBe("easy");
  play("easy", true, 20);
  play("hard", false, 20);
  expect(suitableGrade()).toBe("medium");
  play("medium", false, 1);
  expect(suitableGrade()).toBe("easy");
  play("hard", true, 30);
  expect([suitableGrade(), tallyOf("hard")]).toEqual(["hard", { tried: 50, right: 30 }]);
});

test("merging twice is merging once, and keeps the longer tally of each grade", () => {
  play("hard", true, 2);
  carriedPuzzles.merge(sample("puzzles-1.json").value);
  const once = carriedPuzzles.read();
  carriedPuzzles.merge(sample("puzzles-1.json").value);

  expect(carriedPuzzles.read()).toEqual(once);
  expect([suitableGrade(), tallyOf("easy").tried, tallyOf("hard").tried]).toEqual(["medium", 9, 2]);
});

test.each([
  [null],
  ["text"],
  [[1]],
  [{ level: 99, tally: null }],
  [{ level: 11, tally: { easy: { tried: 1e300, right: 1 }, medium: 3, hard: { tried: "50" } } }],
])("merging %j changes nothing", (claimed) => {
  localStorage.setItem("yatzy.puzzles", sampleText("puzzles-1.json"));
  carriedPuzzles.merge(claimed);

  expect(carriedPuzzles.read()).toEqual(sample("puzzles-1.json").value);
});
