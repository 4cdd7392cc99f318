import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { claim, readTransferCode } from "../src/pages/move/claim";
import { sortSpares } from "../src/pages/move/spare-seats";
import { rememberTable, tokenFor } from "../src/table/memory";
import { sample, sampleText } from "./samples";

const CODE = "ACDEFHJKMN";
let keys, members;

beforeEach(() => {
  localStorage.clear();
  [keys, members] = [[], {}];
  vi.stubGlobal("fetch", async (_, { body, headers }) => {
    if (body) {
      keys.push(headers["Idempotency-Key"]);
      return Response.json({ tables: [], missed: 0 });
    }
    const member = members[headers.Authorization.split(" ")[1]];
    if (member === "unreachable") throw new TypeError("Failed to fetch");
    return Response.json({ you: { member, name: `P${member}` } }, { status: member ? 200 : 401 });
  });
});

afterEach(() => vi.unstubAllGlobals());

test.each([
  "acdef-hjkmn",
  " ACDEF – HJKMN.\n",
  "ＡＣＤＥＦＨＪＫＭＮ",
  "#ACDEF%20HJKMN",
  "Open this: https://yatzy.example/move#ACDEFHJKMN",
])("%j is read as its code", (typed) => {
  expect(readTransferCode(typed)).toBe(CODE);
});

test("a claim that version 1 left unanswered is repeated with its key, once", async () => {
  localStorage.setItem("yatzy.unanswered-claims", sampleText("unanswered-claims-1.json"));
  await claim(CODE);
  await claim(CODE);
  const [{ key }] = sample("unanswered-claims-1.json").value;
  expect(keys.map((each) => each === key)).toEqual([true, false]);
});

test.each([
  ["another person's is kept beside it", { used: 1, spare: 2 }, "used", 1],
  ["the same person's needs no choice", { used: 1, spare: 1 }, "used", 0],
  ["one that is signed out gives way", { spare: 1 }, "spare", 0],
  ["a live one outlasts a dead spare", { used: 1 }, "used", 0],
  ["nothing goes while the server is away", { used: "unreachable", spare: 1 }, "used", 1],
])("a spare of version 1 and the seat in use: %s", async (_, known, inUse, left) => {
  localStorage.setItem("yatzy.spare-seats", sampleText("spare-seats-1.json"));
  rememberTable({ code: "ACDEFH", token: "used" });
  members = known;
  await sortSpares();
  expect([tokenFor("ACDEFH"), (await sortSpares()).length]).toEqual([inUse, left]);
});
