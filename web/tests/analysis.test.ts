import { expect, test } from "vitest";
import { linkOfChoice } from "../src/games/sheet/coach/position-link";
import { withColumns } from "../src/games/sheet/coach/stored-columns";
import { partsOf } from "../src/house-rules/link";
import { aimParts, readAim } from "../src/pages/analysis/aim-link";
import { faultsIn } from "../src/pages/analysis/faults";
import { opponentSheets } from "../src/pages/analysis/setup";
import { afterEntry, completed } from "../src/pages/analysis/short-sheet";
import { sample } from "./samples";

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const RULES = {
  boxes: [
    ...UPPER.map((name, place) => ({
      name,
      possible_points: [0, 1, 2, 3, 4, 5].map((hits) => hits * (place + 1)),
    })),
    ...["full_house", "chance", "yatzy"].map((name) => ({ name, possible_points: [0, 50] })),
  ],
  dice_count: 5,
  upper_boxes: UPPER.length,
  bonus: { threshold: 63, points: 50 },
  extra_yatzy: 0,
  saves_rolls: false,
};
const OWN = "open=chance+yatzy&total=140";

function read(link: string, description = RULES) {
  const problems = [];
  const aimed = readAim(partsOf(new URLSearchParams(link)), description, problems);
  const setup = { ...aimed, description, scores: {}, extra: 0 };
  return { setup, problems: problems.map((problem) => problem()) };
}

test("an opponent is like the player, as far as that fits", () => {
  const { setup } = read(`${OWN}&opponent1.saved_rolls=3&opponent2.open=sixes`);
  expect(opponentSheets(setup)).toEqual([
    { open: ["chance", "yatzy"], upper: 63, total: 140, yatzy_scored: false, saved_rolls: 0 },
    { open: ["sixes"], upper: 63, total: undefined, yatzy_scored: false, saved_rolls: 0 },
  ]);
});

test("a link carries all that is entered, also for another aim", () => {
  const rules = { ...RULES, extra_yatzy: 100, saves_rolls: true };
  const link =
    "open=chance&upper=60&total=130&aim=points&target=250" +
    "&opponent1.open=chance&opponent1.upper=63&opponent1.total=190" +
    "&opponent1.yatzy_scored=true&opponent1.saved_rolls=4" +
    "&opponent2.open=none&opponent2.upper=10&opponent2.total=99";
  expect(`${new URLSearchParams(aimParts(read(link, rules).setup))}`).toBe(link);
  expect(aimParts(read("").setup)).toEqual({});
});

test.each([
  ["opponent1.open=all", "The number of open boxes is 9. You have 2, so it must be 1 or 2."],
  ["opponent1.open=chance&opponent1.total=150&opponent2.total=150", "Rolls after opponent 1"],
  ["opponent1.upper=104&opponent1.open=ones", "cannot give 104. Nearest: 100."],
  ["opponent1.total=100", "With an upper sum of 63 and the bonus, the total is at least 113."],
  ["opponent1.upper=50", "Enter the total so far."],
])("%s is explained", (opponents, reason) => {
  const [fault, ...more] = faultsIn(read(`${OWN}&${opponents}`).setup);
  expect([fault.text, more]).toEqual([expect.stringContaining(reason), []]);
});

test("what a link cannot mean is left out, with the reason", () => {
  const { setup, problems } = read(
    "aim=glory&target=-3&opponent6.total=1&opponent1.open=Chance,villa&opponent1.total=x",
  );
  expect(problems).toEqual([
    "“opponent6.total” is no part of the opponents 1–5.",
    "Opponent 1: “villa” is not a box in this game.",
    expect.stringContaining("Opponent 1: Total so far cannot be “x”."),
    expect.stringContaining("Total to reach cannot be “-3”."),
    "Aim cannot be “glory”. It must be points, target or win.",
  ]);
  expect([setup.aim, setup.opponents[0].open]).toEqual(["win", ["chance"]]);
});

test("an entry on a sheet in short can bring the bonus", () => {
  const sheet = completed({ open: ["sixes", "chance"], upper: 45, total: 100 }, RULES);
  expect(afterEntry(sheet, { box: "sixes", points: 18, extra: 0 }, RULES)).toMatchObject({
    open: ["chance"],
    upper: 63,
    total: 168,
  });
});

test("each choice of a released review is linked with the opponent as it stood", () => {
  const review = withColumns(sample("history-1.json").games[0].game.review);
  for (const [seat, { choices }] of review.players.entries()) {
    for (const choice of choices) {
      const link = new URL(linkOfChoice({ review, seat, choice }), location.href).searchParams;
      const other = review.players[1 - seat];
      const next = other.choices.find(({ index }) => index > choice.index)?.position;
      const open = next?.open.length === review.boxes.length ? "all" : next?.open.join(" ");
      expect(link.get("opponent1.open")).toBe(open ?? "none");
      expect(link.get("opponent1.total")).toBe(`${next?.total ?? other.total}`);
    }
  }
});
