import { expect, test } from "vitest";
import { sampleText } from "./samples";

test("the prompts that a device has had, and its games' titles, are read in version 1", async () => {
  localStorage.setItem("yatzy.prompts", sampleText("prompts-1.json"));
  localStorage.setItem("yatzy.game-titles", sampleText("game-titles-1.json"));
  const { wasPrompted } = await import("../src/table/prompts");
  const { gameTitles } = await import("../src/table/game-titles");

  expect([wasPrompted("password", "ACDEFH"), wasPrompted("password", "AAAAAA")]).toEqual([
    true,
    false,
  ]);
  expect(gameTitles.read().maxi).toBe("Maxi Yatzy");
});
