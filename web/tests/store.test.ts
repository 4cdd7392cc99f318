import { effect } from "@preact/signals";
import { h, render } from "preact";
import { afterEach, beforeEach, expect, test } from "vitest";
import { words } from "../src/games/sheet/words";
import { ChancesFeed } from "../src/pages/table/chances";
import { TableStore } from "../src/table/store";
import { unansweredMove } from "../src/table/unanswered";
import { closeDialogs, Overlays } from "../src/ui/dialog";
import { server, track, wait } from "./mock-server";

const ROLLED = { game: { dice: "12345" } };
let table, page;

function sitDown(version = 1) {
  page?.abort();
  page = new AbortController();
  const catalogue = [{ name: "yatzy", words }];
  table = new TableStore({
    code: "ACDEFH",
    token: "t",
    catalogue,
    signal: page.signal,
    onEnd() {},
  });
  server.admit(version);
}

beforeEach(() => {
  Object.assign(HTMLDialogElement.prototype, { showModal() {}, close() {} });
  localStorage.clear();
  sitDown();
});

afterEach(closeDialogs);

/** The toasts and dialogs. */
function shown() {
  const holder = document.createElement("div");
  render(h(Overlays), holder);
  const text = holder.textContent;
  render(null, holder);
  return text;
}

test("the last chances stand for a moment after a move, but not for long", async () => {
  const shown = { shows_chances: true, players: [{}, {}] };
  const feed = new ChancesFeed(table);
  server.showView(2, shown);
  server.say({ type: "chances", version: 2, chances: [0.4, 0.6], exact: true });
  await wait(3000);
  server.showView(3, shown);
  await wait(1500);
  expect(feed.latest.value.chances).toEqual([0.4, 0.6]);
  server.showView(4, shown);
  await wait(1000);
  expect(feed.latest.value).toBeNull();
});

test("what reads the view is run again for each new one", () => {
  const versions = [];
  const stop = effect(() => void versions.push(table.view.version));
  server.showView(2);
  server.say({ type: "presence", members: [1] });
  stop();
  expect([versions, table.present.value]).toEqual([[1, 2], [1]]);
});

test("a follower hears the current view and every later one, until the page is left", () => {
  const heard = [];
  table.follow(({ view, entries }) => heard.push([view.version, entries.length]));
  server.showView(2, {}, [{ kind: "rolled" }]);
  page.abort();
  server.showView(3);
  expect(heard).toEqual([
    [1, 0],
    [2, 1],
  ]);
});

test("the last view of someone who has left is not shown", () => {
  server.showView(2, { you: null });
  expect(table.view.version).toBe(1);
});

test("advice and gestures count for their own version alone", () => {
  server.say({ type: "advice", version: 0, level: 4, advice: {} });
  server.say({ type: "gesture", version: 1, picked: [2] });
  expect([table.advice.value, table.gesture.value]).toEqual([null, [2]]);
  server.showView(2);
  expect(table.gesture.value).toBeNull();
});

test("a server that has gone back is followed, and the player is told", async () => {
  sitDown(5);
  const setBacks = [];
  table.follow(({ isSetBack }) => setBacks.push(isSetBack));
  server.hangUp();
  await wait(250);
  server.admit(3);
  expect([table.view.version, setBacks]).toEqual([3, [false, true]]);
  expect(shown()).toContain("set the table back");
});

test("a move freezes the board, and a second tap sends nothing", async () => {
  const [first, second] = [track(table.play("roll")), track(table.play("roll"))];
  await wait();
  expect([table.sender.isFrozen, table.sender.late, second.value]).toEqual([true, null, false]);
  await wait(600);
  expect(table.sender.late).toBe("move");
  server.answer(2);
  server.showView(2, ROLLED);
  await wait();
  expect([table.sender.isFrozen, table.sender.late, first.value]).toEqual([false, null, true]);
  expect(server.heard("command")).toMatchObject([{ move: "roll", version: 1 }]);
});

test.each([
  ["someone's arrival is made on the new version", {}, [1, 2]],
  ["another move is not made", ROLLED, [1]],
])("a move that is overtaken by %s", async (_, changes, versions) => {
  table.play("roll");
  await wait();
  server.showView(2, changes);
  server.refuse(409, "stale_version", { version: 2 });
  await wait();
  expect(server.heard("command").map(({ version }) => version)).toEqual(versions);
});

test("a question is withdrawn when the game moves on", async () => {
  const move = track(table.play("score ones", { title: "Strike the ones?", yes: "Yes" }));
  await wait();
  expect(shown()).toContain("Strike the ones?");
  server.showView(2, ROLLED);
  await wait();
  expect([move.value, server.heard("command")]).toEqual([false, []]);
  expect(shown()).not.toContain("Strike the ones?");
});

test("a move that the guard stops is not sent", async () => {
  table.sender.guard = async () => "cancelled";
  expect(await table.play("hold none")).toBe(false);
  expect(server.heard("command")).toEqual([]);
});

test("an unanswered move outlasts the page, and its refusal then stays until it is read", async () => {
  table.play("roll");
  await wait();
  const before = server.heard("command");
  sitDown();
  table.sender.resume();
  expect(server.heard("command")).toEqual(before);
  server.refuse(409, "not_your_turn");
  await wait(60_000);
  expect(shown()).toContain("The move was not made");
  expect(unansweredMove("ACDEFH")).toBeUndefined();
});

test.each([
  ["someone's arrival is made on the new version", {}, [1, 2]],
  ["a roll is not made", ROLLED, [1]],
])("an undo that is overtaken by %s", async (_, changes, versions) => {
  table.sender.undo();
  await wait();
  server.showView(2, changes);
  server.refuse(409, "stale_version", { version: 2 });
  await wait();
  expect(server.heard("command")).toMatchObject(
    versions.map((version) => ({ command: "undo", version })),
  );
});
