import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../src/api/connection";
import { server, wait } from "./mock-server";

let connection;
const told = () => server.heard("ping").flatMap(({ looking }) => looking ?? []);

function setHidden(isHidden) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(isHidden);
  document.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  setHidden(false);
  connection = new Connection("ACDEFH", "secret", { onNews() {}, onState() {}, onEnd() {} });
  server.admit(1);
});

afterEach(() => connection.close());

test("a hidden tab says so at once, and again over its next socket", async () => {
  setHidden(true);
  expect(told()).toEqual([false]);
  server.hangUp();
  await wait(1000);
  server.admit(1);
  expect(server.heard("hello")).toMatchObject([{ looking: false }]);
  setHidden(false);
  expect(told()).toEqual([true]);
});

test("a page that is left untouched for ten minutes is not looked at until the next touch", async () => {
  for (let seconds = 10; seconds <= 600; seconds += 10) {
    expect(told()).toEqual([]);
    server.say({ type: "heartbeat", version: 1 });
    await wait(10_000);
  }
  dispatchEvent(new Event("pointerdown"));
  expect(told()).toEqual([false, true]);
});
