import { expect, test } from "vitest";
import { seatsByName } from "../src/history/awaited";
import { honoursOf } from "../src/pages/home/honours";
import { lengthText, timeLeftText } from "../src/pages/table/durations";
import { lastLookAt, noteLook } from "../src/pages/table/last-look";
import { afterOwnMove, inShort } from "../src/pages/table/missed";
import { sampleText } from "./samples";

const player = (name, luck, loss) => ({ name, luck, loss });

test.each([
  ["one player", [player("Åse", 9, 1)], {}],
  ["two who look the same", [player("Åse", 2.04, 1), player("Ola", 1.96, 1.04)], {}],
  [
    "a tie at the top",
    [player("Åse", 2.04, 3), player("Ola", 1.96, 1), player("Per", 0, 2)],
    { luckiest: ["Åse", "Ola"], plays_best: ["Ola"] },
  ],
  [
    "no one lucky, and one whose play is judged",
    [player("Åse", -8, 30), player("Ola", -2, null)],
    { least_unlucky: ["Ola"] },
  ],
])("the honours among %s", (_, players, wanted) => {
  expect(Object.fromEntries(honoursOf(players).map((it) => [it.title, it.names]))).toEqual(wanted);
});

test("a game is one's own by the names at this device, and never a computer's", () => {
  const view = {
    you: { member: 2, name: "Ola", seats: [] },
    players: [{ member: 1, name: "Åse" }],
    waiting: [{ member: 2, name: "Kari" }],
  };
  const played = [{ name: "Åse" }, { name: "OLA" }, { name: "Kari" }, { name: "Ola", bot: "easy" }];
  expect(seatsByName(played, view)).toEqual([1, 2]);
});

test.each([
  [90, "90 seconds", "1:30"],
  [300, "5 minutes", "5:00"],
  [3600, "1 hour", "60 min"],
  [7199, "1 hour 59 minutes 59 seconds", "120 min"],
  [86_400, "1 day", "24 h"],
  [604_799, "6 days 23 hours 59 minutes 59 seconds", "7 d"],
  [604_800, "7 days", "7 d"],
])("%i seconds are %s, and %s on the clock", (seconds, length, left) => {
  expect(lengthText(seconds)).toBe(length);
  expect(timeLeftText(seconds).replaceAll("\u00a0", " ")).toBe(left);
});

/** "scored+bonus" is one event with two entries. */
function logOf(events) {
  return events.split(" ").flatMap((event, version) =>
    event.split("+").map((kind) => {
      const isOfTable = /^game_|joined/.test(kind);
      return { kind, version, ...(!isOfTable && { seat: 0 }) };
    }),
  );
}

test.each([
  ["rolled rolled scored+bonus rolled", "scored bonus"],
  ["thrown bust thrown thrown banked", "bust banked"],
  ["played played+took_trick+settled+dealt called played", "settled dealt called played"],
  ["scored joined scored+game_finished game_started rolled scored", "joined game_started scored"],
  ["game_started scored game_abandoned", "game_abandoned"],
  ["scored scored+bonus undone scored", "scored scored"],
  ["undone scored", "undone scored"],
])("a log of %s is in short: %s", (events, told) => {
  expect(inShort(logOf(events)).map(({ kind }) => kind)).toEqual(told.split(" "));
});

test("what came before one's own move was seen, but not what came before a stand-in's", () => {
  const entries = [
    { kind: "scored", seat: 1, name: "Ola" },
    { kind: "scored", seat: 0, name: "Åse" },
    { kind: "scored", seat: 1, name: "Ola" },
    { kind: "scored", seat: 0, name: "Åse", by: "clock" },
  ].map((entry, version) => ({ ...entry, version }));
  expect(afterOwnMove(entries, { you: { name: "Åse" } })).toEqual(entries.slice(2));
});

test("the last looks that a release has stored are read, and outlast a look at another table", () => {
  localStorage.setItem("yatzy.last-looks", sampleText("last-looks-1.json"));
  noteLook({ code: "B4TQ9R", version: 8 });
  expect(lastLookAt("K7PM2X")).toEqual({ code: "K7PM2X", version: 41, isUnread: true });
  expect(lastLookAt("B4TQ9R").version).toBe(8);
});
