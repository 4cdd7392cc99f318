import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { rememberTable } from "../src/table/memory";
import { keepSubscribed } from "../src/table/push";
import { setLanguage } from "../src/ui/i18n";
import { sampleText } from "./samples";

const SAMPLE = sampleText("push-tables-1.json");
const KEY = Uint8Array.of(4, 255, 254);
let present, state, given;

function subscription(endpoint, key) {
  const options = { applicationServerKey: key.buffer };
  return { endpoint, options, toJSON: () => ({ endpoint }), unsubscribe: () => (present = null) };
}

beforeEach(() => {
  localStorage.setItem("yatzy.push", SAMPLE);
  rememberTable({ code: "ACDEFH", token: "secret" });
  setLanguage("nb");
  present = subscription("https://push.example/old", KEY);
  state = { key: "BP_-", subscribed: true };
  given = [];
  const pushManager = {
    getSubscription: () => present,
    subscribe: ({ applicationServerKey: key }) =>
      present ?? subscription("https://push.example/new", key),
  };
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("PushManager", {});
  vi.stubGlobal("Notification", { permission: "granted" });
  vi.stubGlobal("navigator", { serviceWorker: { register: () => ({}), ready: { pushManager } } });
  vi.stubGlobal("fetch", async (_, { method, body }) => {
    if (method === "PUT") given.push(JSON.parse(body));
    return { ok: true, json: () => state };
  });
});

afterEach(() => vi.unstubAllGlobals());

test("a subscription stored in version 1 is left alone while nothing has changed", async () => {
  await keepSubscribed("ACDEFH");
  expect(given).toEqual([]);
  setLanguage("pl");
  await keepSubscribed("ACDEFH");
  expect(given).toEqual([{ endpoint: "https://push.example/old", language: "pl" }]);
});

test.each([
  ["the server has a new key", () => (state.key = "BAAA")],
  ["the server has dropped it", () => (state.subscribed = false)],
  ["the browser has lost it", () => (present = null)],
])("a new one is made when %s", async (_, happen) => {
  happen();
  await keepSubscribed("ACDEFH");
  expect(given).toEqual([{ endpoint: "https://push.example/new", language: "nb" }]);
});

test("a table where notifications are off is given nothing", async () => {
  rememberTable({ code: "HJKMNP", token: "other" });
  state.subscribed = false;
  await keepSubscribed("HJKMNP");
  expect(given).toEqual([]);
});
