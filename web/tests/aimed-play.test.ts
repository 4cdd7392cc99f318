import { expect, test } from "vitest";
import { chanceText, markedChance } from "../src/coach/chance";
import { chanceOf, whyAimed } from "../src/games/sheet/coach/aimed-play";

const payoff = { box: "yatzy", chance: 0.1246, safe_chance: 0.029 };
const behind = {
  aim: "win",
  target: null,
  total: 190,
  exact: true,
  best: "hold 111",
  moves: { "hold 111": 0.1205, "hold 66": 0.067 },
  points: { "hold 66": 27.3, "hold 111": 25 },
  disagreement: { safe: "hold 66", lead: -30.2, payoff },
};
const wording = { rules: "yatzy", previews: { ones: 0, chance: 20 } };
const why = (changes) => whyAimed({ ...behind, ...changes }, wording).join(" ");
const settled = (chance) => ({ moves: { "hold 66": chance }, best: "hold 66", disagreement: null });

test("a disagreement says why the best wins more, and then what the safe move gives", () => {
  expect(why({})).toBe(
    "“Hold 1-1-1” wins more often: you must catch up, and it goes for Yatzy. " +
      "“Hold 6-6” ends with more points on average: 217.3 against 215.0.",
  );
  const ahead = { safe: "hold 66", lead: 8, payoff: null };
  expect(why({ disagreement: ahead, exact: false })).toMatch(/best placed.*safer.*estimates\.$/);
  expect(why({ points: { "hold 66": 25.01, "hold 111": 25 } })).toContain("about the same points");
});

test("an entry of nothing is striking out", () => {
  const moves = { "score ones": 0.2, "score chance": 0.1 };
  const points = { "score ones": 20, "score chance": 22 };
  const disagreement = { safe: "score chance", lead: -9, payoff: null };
  const text = why({ best: "score ones", moves, points, disagreement });
  expect(text).toMatch(/^“Strike out Ones”.*“Enter in Chance”/);
});

test("chances that differ never look alike", () => {
  const close = { ...behind, moves: { "hold 111": 0.5003, "hold 66": 0.5001 } };
  expect(chanceOf(close, "hold 111")).toBe("50.03%");
  expect(why({ moves: { "hold 111": 0.5 + 1e-7, "hold 66": 0.5 } })).toContain("only a hair");
});

test("only an exact answer calls an aim settled", () => {
  expect(why({ ...settled(1), aim: "target", target: 190 })).toContain("already reached 190");
  expect(why({ ...settled(0), aim: "target", target: 400 })).toContain("400 is out of reach");
  expect(why(settled(0))).toContain("no longer win");
  expect(why({ ...settled(0), exact: false })).not.toContain("no longer win");
});

test("0% and 100% are said only of what is certain", () => {
  const chances = [0, 1e-12, 1 - 1e-12, 1];
  expect(chances.map((each) => chanceText(each, true))).toEqual(["0%", "<1%", ">99%", "100%"]);
  expect([0, 0.42, 1].map((each) => markedChance(each, false))).toEqual(["<1%", "≈42%", ">99%"]);
});
