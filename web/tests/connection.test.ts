import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../src/api/connection";
import { server, track, wait } from "./mock-server";

const ROLL = { command: "move", move: "roll" };
let connection, heard;

beforeEach(() => {
  heard = { news: [], states: [], delays: [], ends: [] };
  connection = new Connection("ACDEFH", "secret", {
    onNews: (news) => heard.news.push(news),
    onState: (state) => heard.states.push(state),
    onDelay: ({ code }) => heard.delays.push(code),
    onEnd: ({ code }) => heard.ends.push(code),
  });
  server.admit(1);
});

afterEach(() => connection.close());

test("the token goes in the hello, and never in the address", () => {
  expect(server.socket.url).toMatch(/^ws:.*\/api\/v1\/tables\/ACDEFH\/socket$/);
  expect(server.heard("hello")).toEqual([{ type: "hello", token: "secret", guard: true }]);
  expect(heard.states).toEqual(["online"]);
});

test("an aim is told at once, and again over the next socket", async () => {
  connection.aimAt({ aim: "win" });
  expect(server.heard("hello").at(-1)).toEqual({ type: "hello", aim: "win" });
  server.hangUp();
  await wait(1000);
  server.admit(1);
  expect(server.heard("hello")).toMatchObject([{ token: "secret", aim: "win" }]);
});

test("a command is done only once a view shows its outcome", async () => {
  const sent = track(connection.command(ROLL));
  server.answer(2);
  await wait(1000);
  expect(sent.outcome).toBe("pending");
  expect(server.heard("refresh")).toHaveLength(1);
  server.showView(2);
  await wait();
  expect(sent.outcome).toBe("done");
});

test("commands go one at a time, and a refusal lets the next one go", async () => {
  const first = track(connection.command(ROLL));
  connection.command({ command: "leave" });
  expect(server.heard("command")).toHaveLength(1);
  server.refuse(409, "not_your_turn");
  await wait();
  expect(first.outcome).toBe("not_your_turn");
  expect(server.heard("command").map(({ command }) => command)).toEqual(["move", "leave"]);
});

test("an unanswered command is sent again over the next socket, with the same id", async () => {
  connection.command(ROLL);
  const before = server.heard("command");
  server.hangUp();
  await wait(250);
  server.admit(1);
  expect(server.sockets).toHaveLength(2);
  expect(server.heard("command")).toEqual(before);
  expect(heard.states).toEqual(["online", "reconnecting", "online"]);
});

test("a busy server is asked again when it says, and a full one is not", async () => {
  const sent = track(connection.command(ROLL));
  server.refuse(429, "too_fast", { retry_after: 3 });
  await wait(2000);
  expect([server.heard("command").length, heard.delays]).toEqual([1, ["too_fast"]]);
  await wait(1000);
  expect(server.heard("command")).toHaveLength(2);
  server.refuse(503, "storage_full");
  await wait();
  expect(sent.outcome).toBe("storage_full");
});

test("a store that is away is asked again soon, until that has lasted too long", async () => {
  connection.command(ROLL);
  for (let sent = 1; sent <= 40; sent++) {
    server.refuse(503, "storage_unavailable");
    await wait(249);
    expect(server.heard("command")).toHaveLength(sent);
    await wait(1);
  }
  server.refuse(503, "storage_unavailable");
  await wait(999);
  expect(server.heard("command")).toHaveLength(41);
  await wait(1);
  expect(server.heard("command")).toHaveLength(42);
});

test("an overloaded server gets its whole second, and no more", async () => {
  connection.command(ROLL);
  await wait(300);
  server.refuse(503, "busy", { retry_after: 1 });
  await wait(999);
  expect(server.heard("command")).toHaveLength(1);
  await wait(1);
  expect(server.heard("command")).toHaveLength(2);
});

test("a refusal that names no command is for the one that was sent", async () => {
  const sent = track(connection.command(ROLL));
  server.say({ type: "error", status: 413, code: "too_large", details: {} });
  await wait();
  expect(sent.outcome).toBe("too_large");
});

test("an old view is dropped, and a repeated one brings no news twice", () => {
  const log = [{ kind: "rolled" }];
  for (const version of [3, 2, 3]) server.showView(version, {}, log);
  const views = heard.news.map((news) => [news.view.version, news.log.length]);
  expect(views).toEqual([
    [1, 0],
    [3, 1],
    [3, 0],
  ]);
});

test("a heartbeat that is ahead of the view asks for the view", () => {
  server.say({ type: "heartbeat", version: 1 });
  expect(server.heard("refresh")).toHaveLength(0);
  server.say({ type: "heartbeat", version: 2 });
  expect(server.heard("refresh")).toHaveLength(1);
});

test("a silent socket is pinged, and then given up", async () => {
  await wait(26_000);
  expect([server.heard("ping").length, heard.states]).toEqual([1, ["online"]]);
  await wait(7500);
  expect([server.sockets.length, heard.states]).toEqual([2, ["online", "reconnecting"]]);
});

test("after sleep, a socket gets only a moment to show that it lives", async () => {
  vi.setSystemTime(Date.now() + 600_000);
  await wait(3000);
  expect(heard.states).toEqual(["online", "reconnecting"]);
});

test("no socket is opened until the server answers a fetch", async () => {
  server.isUp = false;
  server.hangUp();
  await wait(60_000);
  expect(server.sockets).toHaveLength(1);
  server.isUp = true;
  await wait(4000);
  expect(server.sockets).toHaveLength(2);
});

test("someone who is turned away is told why, and does not try again", async () => {
  server.say({ type: "error", status: 403, code: "removed", details: {} });
  server.hangUp(4403);
  await wait(60_000);
  expect([heard.ends, server.sockets.length]).toEqual([["removed"], 1]);
});

test("one tab too many pauses until it is looked at", async () => {
  server.hangUp(4409);
  await wait(60_000);
  expect([heard.states.at(-1), server.sockets.length]).toEqual(["paused", 1]);
  dispatchEvent(new Event("focus"));
  await wait();
  expect(server.sockets).toHaveLength(2);
});
