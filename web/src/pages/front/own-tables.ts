/** The device's tables as the server has them now, asked for in one request. */

import { signal } from "@preact/signals";
import { api } from "../../api/http";
import type { Api } from "../../api/types";
import { askForBuild } from "../../site/upgrade";
import {
  giveUpTable,
  openTables,
  type RememberedTable,
  rememberedTables,
  tablesByWorth,
  updateTable,
} from "../../table/memory";

const MOST_A_REQUEST = 60;
const ASK_AGAIN_MS = 60_000;

/** `deadline` is by this device's clock. */
type Turn = { turn: string | null; isOwnTurn: boolean; deadline: number | null };
export type OwnTable = RememberedTable & Partial<Turn>;

const NO_TURN: Turn = { turn: null, isOwnTurn: false, deadline: null };

/**
 * From memory at once, then from the server. It asks again when the page is shown anew, and each
 * minute while a turn may come, also out of sight: the tab's title tells of it.
 */
export function followOwnTables(left: AbortSignal) {
  const tables = signal<OwnTable[]>(openTables());
  const turns = new Map<string, Turn>();
  let requests = 0;

  async function refresh() {
    const request = ++requests;
    // Those that were gone are asked for too, since a backup may have brought them back.
    const seats = tablesByWorth()
      .slice(0, MOST_A_REQUEST)
      .map(({ code, token }) => ({ code, token }));
    if (seats.length === 0) return;
    const asking = api<Api["TableList"]>("/my-tables", { body: { tables: seats } });
    const list = await asking.catch(() => null);
    if (!list || request !== requests || left.aborted) return;
    for (const [index, answer] of list.tables.entries()) {
      const seat = seats[index];
      if (answer === "left" && updateTable(seat, {})) giveUpTable(seat.code, { code: answer });
      if (answer === "unknown") updateTable(seat, { phase: "gone" });
      if (answer === "given_back") updateTable(seat, { phase: "signed_out" });
      if (answer !== "unavailable") turns.delete(seat.code);
      if (typeof answer === "string") continue;
      const { name, rules, phase, players: names, kept: isKept, leisurely: isLeisurely } = answer;
      const { day, challenge } = answer;
      updateTable(seat, { name, rules, phase, names, isKept, isLeisurely, day, challenge });
      const deadline = answer.deadline && answer.deadline - list.now + Date.now();
      turns.set(seat.code, { turn: answer.turn, isOwnTurn: answer.your_turn, deadline });
    }
    const open = openTables().map((table) => ({ ...table, ...turns.get(table.code) }));
    // A table that has gone says so for as long as the page is open.
    const gone = tables
      .peek()
      .filter(({ code }) => !open.some((table) => table.code === code))
      .map((table) => ({ ...table, ...NO_TURN, phase: phaseNow(table) }));
    tables.value = [...open.sort(byUrgency), ...gone];
    renewNotifications(list, seats);
  }

  function onReturn() {
    if (document.hidden) return;
    refresh();
    // An installed app may rest on this page for weeks.
    askForBuild();
  }

  refresh();
  const mayGetTurn = (table: OwnTable) => table.isLeisurely || table.phase === "playing";
  const ticker = setInterval(() => tables.peek().some(mayGetTurn) && refresh(), ASK_AGAIN_MS);
  left.addEventListener("abort", () => clearInterval(ticker));
  document.addEventListener("visibilitychange", onReturn, { signal: left });
  addEventListener("online", onReturn, { signal: left });
  return tables;
}

function phaseNow({ code }: OwnTable) {
  return rememberedTables().find((table) => table.code === code)?.phase ?? "gone";
}

/** Only a device that has allowed notifications fetches the script for this. */
function renewNotifications({ push_key: key, tables }: Api["TableList"], seats: Api["HeldSeat"][]) {
  if (!key || globalThis.Notification?.permission !== "granted") return;
  const without = tables.flatMap((answer, index) =>
    typeof answer === "object" && !answer.subscribed ? seats[index].code : [],
  );
  import("../../table/push").then((push) => push.keepAllSubscribed(key, without), console.warn);
}

/** One's own turns first, the nearest deadline before the rest. Otherwise the order stands. */
function byUrgency(one: OwnTable, other: OwnTable) {
  const last = Number.MAX_SAFE_INTEGER;
  const rank = (table: OwnTable) => (table.isOwnTurn ? (table.deadline ?? last - 1) : last);
  return rank(one) - rank(other);
}
