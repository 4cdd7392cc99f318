import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { judge, verdictOf } from "../src/fairness/check";
import { isSameGame, keyOf, outlineOf } from "../src/fairness/sightings";
import * as days from "../src/history/days";
import { firstTries } from "../src/history/same-dice";
import { approval, changeDie, sample, sampleText } from "./samples";

const SECRET = "6465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80818283";
const MIDNIGHT = 1_798_930_800_000;

const waiting = () => sample("record-2-daily.json");
const revealed = (secret = SECRET) => ({
  ...waiting(),
  fairness: { ...waiting().fairness, secret },
});

function verdict(record, code?: string) {
  const answer = { ...approval(record), fault: code ? { code, details: {} } : null };
  return verdictOf(judge(record, answer, { record, witness: null }));
}

beforeEach(() => {
  localStorage.setItem("yatzy.days", sampleText("days-1.json"));
  localStorage.setItem("yatzy.day-tries", sampleText("day-tries-1.json"));
});
afterEach(() => vi.useRealTimers());

test("a day's game waits for its secret, and is then checked by round", () => {
  const forged = revealed();
  changeDie(forged);
  expect(verdict(waiting(), "record_waiting")).toBe("waiting");
  expect(verdict(waiting(), "record_no_secret")).toBe("unproven");
  expect([revealed(), revealed("00"), forged].map((it) => verdict(it))).toEqual([
    "passed",
    "failed",
    "failed",
  ]);
});

test("it is one game with and without the secret, and another's game of that day is not", () => {
  expect(isSameGame(outlineOf(waiting()), revealed())).toBe(true);
  expect(keyOf({ ...waiting(), table: "AAAAAA" })).not.toBe(keyOf(waiting()));
});

test("of the games with the same dice, the one that was started first counts", () => {
  const games = [
    { dice_id: "a", started_at: 3 },
    { dice_id: "a", started_at: 2 },
    {},
    { dice_id: "b", started_at: 9 },
    {},
  ];
  expect(firstTries(games)).toEqual(games.slice(1));
});

test("a streak stands until a whole day has gone by unplayed", () => {
  const todays = ["2026-12-29", "2027-01-02", "2027-01-03", "2027-01-04"];
  expect(todays.map(days.streakOn)).toEqual([1, 3, 3, 0]);
});

test("the day turns at the server's midnight", () => {
  const guesses = [-1, 0, 86_400_000].map((after) => {
    vi.setSystemTime(MIDNIGHT + after);
    return days.likelyToday();
  });
  expect(guesses).toEqual(["2027-01-02", "2027-01-03", "2027-01-04"]);
});

test("only a day's first try adds to the streak", () => {
  const day = "2027-01-03";
  for (const code of ["FIRST", "SECOND"]) days.noteDayTry({ day, day_ends_at: 1, code });
  days.noteFinishedDay({ day, table: "SECOND" });
  expect(days.isFinished(day)).toBe(false);
  days.noteFinishedDay({ day, table: "FIRST" });
  expect(days.streakOn(day)).toBe(4);
});

test("a file's days join the device's, and what is no day is left out", () => {
  for (const claimed of [["2026-12-30", "2026-12-29", ["2026-12-27"], 7, null, "soon"], {}, null])
    days.carriedDays.merge(claimed);
  expect(days.carriedDays.read()).toHaveLength(6);
  expect(days.streakOn("2027-01-02")).toBe(6);
});
