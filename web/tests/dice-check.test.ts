import { h, render } from "preact";
import { beforeEach, expect, test } from "vitest";
import { ApiError } from "../src/api/http";
import { judge, verdictOf } from "../src/fairness/check";
import { checkDraws } from "../src/fairness/draws";
import { noteSighting } from "../src/fairness/sightings";
import { VerdictCard } from "../src/fairness/verdict";
import { approval, changeDie, sample, sampleText } from "./samples";
import sixtySix from "./sixty-six-record.json";

const yatzy = () => sample("record-1.json");
const tenThousand = () => JSON.parse(sampleText("records-with-late-targets.jsonl").split("\n")[0]);
const cards = () => structuredClone(sixtySix);
const witnessed = () => sample("history-1.json").games[0].game;

/** The server finds nothing unless told to, so a fault is the browser's own find. */
function checked(record, answer = approval(record), original = null) {
  const game = { record, ...judge(record, answer, original) };
  const card = document.createElement("div");
  render(h(VerdictCard, { game }), card);
  const causes = [...card.querySelectorAll("li")].map((line) => line.textContent);
  return { verdict: verdictOf(game), causes };
}

const failed = (...causes) => ({ verdict: "failed", causes });

/** With the secret and the contributions of the example in docs/fair-dice.md. */
function follows(draws, rest = {}) {
  const fairness = {
    scheme: "hmac-sha256-1",
    secret: "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f",
    commitment: "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
    contributions: [{ value: "01020304" }, { value: "ff" }],
  };
  const findings = checkDraws({ fairness, set_up: draws, steps: [], ...rest }, null);
  return findings.every(({ outcome }) => outcome !== "failed");
}

beforeEach(() => localStorage.clear());

test("the documented example gives the dice and the cards that Python gives", () => {
  const shuffle = "12 7 15 2 0 5 9 17 13 19 18 10 16 23 21 3 22 1 20 4 14 8 11 6".split(" ");
  const draws = [{ roll: [5, 6, 3, 5, 4] }, { roll: [4, 3] }, { shuffle: shuffle.map(Number) }];
  expect(follows(draws)).toBe(true);
  expect(follows(draws.slice(1))).toBe(false);
});

test("the documented example draws the first player that Python draws, and no other", () => {
  const drawn = [1, 2, 3, 4, 5, 6].map((count) => {
    const players = Array(count).fill({ name: "" });
    return [...players.keys()].filter((first) =>
      follows([], { players, first, first_drawn: true }),
    );
  });
  expect(drawn).toEqual([[0], [1], [0], [3], [2], [1]]);
});

test("a long roll skips the bytes that favour low faces, and reads on past a block", () => {
  // FairChance(KEY).roll(40), as in tests/record/test_fair_dice.py.
  const faces = "5635446551246142221215334335456145354121";
  expect(follows([{ roll: [...faces].map(Number) }])).toBe(true);
});

test.each([
  ["Yatzy", yatzy],
  ["10 000", tenThousand],
  ["66", cards],
])("a true record of %s checks out, once its table vouches for it", (_, read) => {
  expect(checked(read())).toEqual({ verdict: "consistent", causes: [] });
  expect(checked(read(), approval(read(), "same")).verdict).toBe("passed");
});

test.each([
  ["Yatzy", yatzy],
  ["10 000", tenThousand],
])("a changed die in %s is named by its draw", (_, read) => {
  expect(checked(changeDie(read(), 3))).toEqual(failed(expect.stringMatching(/^Draw 3 of \d+ /)));
});

test("two cards that have changed places are named by their deal", () => {
  const record = cards();
  const { shuffle } = record.set_up[0];
  [shuffle[0], shuffle[23]] = [shuffle[23], shuffle[0]];
  expect(checked(record)).toEqual(failed(expect.stringMatching(/^Draw 1 of /)));
});

test("a changed secret is named", () => {
  const record = yatzy();
  record.fairness.secret = "00".repeat(32);
  expect(checked(record)).toEqual(
    failed(expect.stringMatching(/secret does not match/), expect.stringMatching(/^Draw 1 of /)),
  );
});

test("a changed contribution spoils the first draw, and its owner misses it", () => {
  const { record, witness } = witnessed();
  expect(checked(record, approval(record), { record, witness }).verdict).toBe("passed");
  record.fairness.contributions.find(({ value }) => value === witness.contribution).value = "00";
  expect(checked(record, approval(record), { record, witness })).toEqual(
    failed(expect.stringMatching(/did not use it/), expect.stringMatching(/^Draw 1 of /)),
  );
});

test("a fingerprint other than the one promised is named, though the dice follow from it", () => {
  const { record, witness } = witnessed();
  witness.commitment = "ab".repeat(32);
  expect(checked(record, approval(record), { record, witness })).toEqual(
    failed(expect.stringMatching(/fingerprint/)),
  );
});

test.each([
  ["name", (record) => Object.assign(record.players[0], { name: "Kari" })],
  ["move", (record) => Object.assign(record.steps[3], { move: "score chance" })],
  ["house rule", (record) => Object.assign(record.settings, { bonus: 100 })],
])("a device that saw the game notices another %s", (_, change) => {
  const record = yatzy();
  noteSighting(record);
  expect(checked(record).verdict).toBe("passed");
  change(record);
  expect(checked(record)).toEqual(failed(expect.stringMatching(/not the game that this device/)));
});

test("a device that saw the first player drawn notices a record that denies it", () => {
  noteSighting({ ...yatzy(), first_drawn: true });
  expect(checked(yatzy())).toEqual(failed(expect.stringMatching(/not the game that this device/)));
});

test("a game that the release saw is still known, also with a setting added since", () => {
  const { localStorage: values, indexedDB } = sample("browser-2.json");
  const { record } = indexedDB[0].stores[0].records[0].value;
  for (const { name, value } of values) localStorage.setItem(name, value);
  record.settings.added_later = false;
  expect(checked(record).verdict).toBe("passed");
});

test("a fault that only the server can find is named", () => {
  const fault = { code: "record_wrong_result", details: { name: "Åse" } };
  expect(checked(yatzy(), { ...approval(yatzy()), fault, replay_fault: fault })).toEqual(
    failed("The result of Åse does not agree with the moves."),
  );
});

test("without the server there is no yes, but there can be a no", () => {
  const offline = new ApiError({ code: "offline" });
  expect(checked(yatzy(), offline).verdict).toBe("unchecked");
  expect(checked(changeDie(yatzy()), offline).verdict).toBe("failed");
});

test("a game with no secret, or an unknown scheme, has no proof", () => {
  const { fairness } = yatzy();
  for (const other of [null, { ...fairness, scheme: "hmac-sha256-9" }]) {
    expect(checked({ ...yatzy(), fairness: other }).verdict).toBe("unproven");
  }
});

test("real dice get neither a yes nor an alarm, whatever proof the record carries", () => {
  const record = sample("record-2.json");
  const answer = (it) => ({ ...approval(it, "same"), fault: { code: "record_real_dice" } });
  noteSighting(record);
  expect(checked(record, answer(record))).toEqual({ verdict: "real", causes: [] });

  const relabelled = { ...yatzy(), dice: "real", game_number: 7 };
  expect(checked(relabelled, answer(relabelled)).verdict).toBe("real");
  const illegal = { ...answer(relabelled), replay_fault: { code: "record_cut_short" } };
  expect(checked(relabelled, illegal).verdict).toBe("failed");
});
