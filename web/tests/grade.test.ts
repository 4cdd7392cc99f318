import { expect, test } from "vitest";
import { formOf, gradeOf, trendOf } from "../src/history/grade";
import {
  measured,
  mostPlayed,
  OWNER,
  playsForSpots,
  RECENT,
  seriesOf,
} from "../src/history/series";
import { weakSpots } from "../src/history/weak-spots";

const anchorsOf = (...losses) => ({ players: losses.map((loss) => ({ loss })) });

/** Skewed as losses are: the sum of four mistakes, most of them small. */
function lossesOf(seed) {
  let state = seed;
  const mistake = () => {
    state = (state * 48271) % 2147483647;
    return -Math.log(state / 2147483647) / 4;
  };
  return (count, mean) =>
    Array.from({ length: count }, () => mean * (mistake() + mistake() + mistake() + mistake()));
}

function shareOf(trials, happens) {
  return Array.from({ length: trials }).filter(happens).length / trials;
}

test("the computer players set the scale, which ends at 1 and 6", () => {
  const anchors = anchorsOf(80, 34, 12, 0);
  const grades = [500, 91.5, 80, 57, 34, 12, 6, 0].map((loss) => gradeOf(loss, anchors));
  expect(grades).toEqual([1, 1.5, 2, 3, 4, 5, 5.5, 6]);
  expect(gradeOf(-3, anchors)).toBe(6);
});

test("house rules that make two computer players alike still give a grade", () => {
  expect([30, 5].map((loss) => gradeOf(loss, anchorsOf(10, 10, 0, 0)))).toEqual([1, 5]);
  // As under a forced order.
  const forced = [56, 28, 0.014].map((loss) => gradeOf(loss, anchorsOf(56, 0, 0, 0)));
  expect(forced).toEqual([2, 4, 5.999]);
});

test("a grade takes five games, a trend ten, and the grade only the latest twenty", () => {
  expect([formOf([1, 2, 3, 4]), trendOf([1, 1, 1, 1, 90, 90, 90, 90, 90])]).toEqual([null, null]);
  expect(formOf([10, 20, 30, 40, 50]).margin).toBeCloseTo(19.63, 1);
  expect(formOf([...Array(20).fill(7), 900])).toEqual({ games: 20, loss: 7, margin: 0 });
});

test.each([5, 20])("of %i games, the interval holds the true loss nine times in ten", (games) => {
  const draw = lossesOf(games);
  const held = shareOf(2000, () => {
    const { loss, margin } = formOf(draw(games, 30));
    return Math.abs(loss - 30) <= margin;
  });
  expect(held).toBeGreaterThan(0.91);
  expect(held).toBeLessThan(0.97);
});

test("a trend is seldom claimed where there is none, and found where the loss has halved", () => {
  const draw = lossesOf(1);
  for (const games of [10, 50]) {
    expect(shareOf(6000, () => trendOf(draw(games, 30)).isClear)).toBeLessThan(0.06);
  }
  const isBetter = ({ isClear, before, after }) => isClear && after < before;
  const found = shareOf(500, () => isBetter(trendOf([...draw(20, 20), ...draw(20, 40)])));
  expect(found).toBeGreaterThan(0.95);
});

test.each([
  [13, 6],
  [27, 10],
  [39, 10],
  [40, 20],
])("of %i games, the trend compares %i with as many, to agree with the grade", (count, games) => {
  expect(trendOf([...Array(count).keys()])).toMatchObject({ games, after: (games - 1) / 2 });
});

test("weak spots add up to the grade's loss, and tell of a habit that is clearly shrinking", () => {
  const games = Array.from({ length: 27 }, (_, age) => [
    { habit: "chance_early", loss: age < 10 ? 1 : 9 },
    { habit: "wrong_box", loss: 1 + (age % 2) },
  ]);
  expect(weakSpots(games)).toMatchObject([
    { habit: "chance_early", cost: 5, fall: { games: 10, before: 9, after: 1 } },
    { habit: "wrong_box", cost: 1.5, fall: undefined },
  ]);
  expect(formOf(games.map(([one, other]) => one.loss + other.loss)).loss).toBe(6.5);
});

function game(names, seats, more = {}) {
  return {
    ...{ rules: "yatzy", family: "sheet", settings: { bonus: 50 }, check: { verdict: "passed" } },
    players: names.map((name) => ({ name, bot: null })),
    seats,
    advice: names.map(() => 0),
    losses: { unit: "points", bySeat: names.map((_, seat) => 10 + seat) },
    ...more,
  };
}

test("a game with one own seat is the owner's by any name, and a shared phone goes by name", () => {
  const series = seriesOf([
    game(["Mamma"], [0]),
    game(["Ola", "Åse"], [1]),
    game(["Åse"], [0]),
    game(["Ola", "Åse"], [0, 1]),
    game(["Kari", "Per"], []),
  ]);
  const losses = series.map(({ player, plays }) => [player, measured(plays).map((it) => it.loss)]);
  expect(losses).toEqual([
    [OWNER, [10, 11, 10, 11]],
    ["Ola", [10]],
  ]);
});

test.each([
  ["advice", { advice: [1] }],
  ["no word on advice", { advice: undefined }],
  ["a rule change", { rules_changed: true }],
  ["other house rules", { settings: { bonus: 100 } }],
  ["dice that were met before", { dice_id: "same", started_at: 2 }],
  ["no check yet", { check: undefined }],
  ["a failed check", { check: { verdict: "failed" } }],
  ["a stand-in for most of it", { losses: { unit: "points", bySeat: [null] } }],
])("a game with %s has no part in the grade", (_, flaw) => {
  const good = game(["Åse"], [0], { dice_id: "same", started_at: 1 });
  const [{ unaided }] = seriesOf([good, game(["Åse"], [0], flaw)]);
  expect(measured(unaided).map((it) => it.game)).toEqual([good]);
});

test("a long run of games with advice does not push the grade's games out", () => {
  const aided = Array.from({ length: RECENT + 1 }, () => game(["Åse"], [0], { advice: [4] }));
  const [{ plays, unaided }] = seriesOf([...aided, game(["Åse"], [0])]);
  expect([plays.length, unaided.length]).toEqual([RECENT, 1]);
});

test("weak spots are of the grade's games, and until there is one also of those with advice", () => {
  const aided = game(["Åse"], [0], { advice: [4] });
  const lengths = [4, 5].map((count) => {
    const [series] = seriesOf([aided, aided, ...Array(count).fill(game(["Åse"], [0]))]);
    return playsForSpots(series).length;
  });
  expect(lengths).toEqual([6, 5]);
});

test.each([
  [1, 2, "yatzy"],
  [2, 2, "kniffel"],
  [11, 30, "kniffel"],
])("%i games of Kniffel after %i of Yatzy open on %s", (newer, older, rules) => {
  const games = Array.from({ length: newer + older }, (_, age) =>
    game(["Åse"], [0], { rules: age < newer ? "kniffel" : "yatzy", finished_at: -age }),
  );
  expect(mostPlayed(seriesOf(games)).plays[0].game.rules).toBe(rules);
});
