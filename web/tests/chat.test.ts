import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Chat } from "../src/pages/table/chat";
import { TableStore } from "../src/table/store";
import { server, wait } from "./mock-server";
import { sampleText } from "./samples";

const YOU = { you: { member: 1, seats: [0] } };
let page, kept, posts, answerPost;

const line = (number, text = `line ${number}`, member = 2) => ({ number, text, member, name: "O" });
const texts = (chat) => chat.lines.value.map(({ text }) => text);

async function sitDown() {
  page = new AbortController();
  const seat = { code: "ACDEFH", token: "t", catalogue: [{ name: "yatzy" }], onEnd() {} };
  const table = new TableStore({ ...seat, signal: page.signal });
  server.admit(1, YOU);
  const chat = new Chat(table);
  await wait();
  return chat;
}

function store(said, isHeard = true) {
  kept.push(said);
  if (isHeard) server.say({ type: "chat", message: said });
}

beforeEach(() => {
  localStorage.clear();
  [kept, posts] = [[line(1), line(2)], []];
  answerPost = () => new Promise(() => {});
  vi.stubGlobal("fetch", async (_, { body }) => {
    if (!body) return Response.json({ messages: kept });
    posts.push(JSON.parse(body));
    return answerPost();
  });
});

afterEach(() => page.abort());

test("a line that the socket lost is fetched at the gap", async () => {
  const chat = await sitDown();
  store(line(3), false);
  store(line(4));
  await wait();
  expect(texts(chat)).toEqual(["line 1", "line 2", "line 3", "line 4"]);
  expect([chat.unread, chat.fresh.value.number]).toEqual([4, 4]);
});

test("what was said before one first came is not unread, but what is said while away is", async () => {
  const old = (number) => ({ ...line(number), at: -1 });
  kept = [old(1), old(2)];
  expect((await sitDown()).unread).toBe(0);
  page.abort();
  kept.push(old(3));
  expect((await sitDown()).unread).toBe(1);
});

test("what was said while the socket was down comes with the next one", async () => {
  const chat = await sitDown();
  server.hangUp();
  store(line(3), false);
  await wait(250);
  server.admit(1, YOU);
  await wait();
  expect(texts(chat)).toHaveLength(3);
});

test("after a restore, a line with a number that was read before is unread", async () => {
  const chat = await sitDown();
  chat.setOpen(true);
  chat.setOpen(false);
  await wait();
  page.abort();
  kept = [line(1)];
  const later = await sitDown();
  store(line(2, "another"));
  expect(later.unread).toBe(1);
});

test("a line is not shown twice when it is heard before its answer", async () => {
  const chat = await sitDown();
  chat.say(" 👏 ");
  chat.say("👏");
  expect(chat.unsent).toHaveLength(2);
  store(line(3, "👏", 1));
  expect([chat.unsent.length, chat.unread, chat.fresh.value]).toEqual([1, 2, null]);
});

test("a line that comes too fast waits as long as it is told, and keeps its id", async () => {
  const chat = await sitDown();
  const refusal = { code: "too_fast", details: { retry_after: 4 } };
  answerPost = () => Response.json(refusal, { status: 429 });
  chat.say("Hei");
  await wait(3900);
  expect([posts.length, chat.sendFailure.value.code]).toEqual([1, "too_fast"]);
  answerPost = () => Response.json({});
  await wait(200);
  expect([posts[1], chat.unsent, chat.sendFailure.value]).toEqual([posts[0], [], null]);
});

test("a line that is refused goes back to the field", async () => {
  const chat = await sitDown();
  answerPost = () => Response.json({ code: "text_too_long" }, { status: 422 });
  chat.say("Hei");
  await wait(10_000);
  expect([posts.length, chat.unsent, chat.draft.value]).toEqual([1, [], "Hei"]);
});

test("version 1 of what the device keeps still mutes, and its line is still sent", async () => {
  localStorage.setItem("yatzy.chats", sampleText("chats-1.json"));
  const chat = await sitDown();
  store(line(3));
  expect([chat.unread, chat.fresh.value]).toEqual([0, null]);
  expect(posts).toEqual([{ command: "say", id: "5f0c1d2e3a4b6978", text: "Hei!" }]);
  chat.mute(false);
  expect(chat.unread).toBe(1);
});
