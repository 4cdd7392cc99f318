/** The whole check of a game. The browser does the dice; the server, which has the rules, the rest. */

import { ApiError, api } from "../api/http";
import type { Api, GameRecord } from "../api/types";
import { checkCommitment, checkDraws } from "./draws";
import { isSameGame, outlineOf, sightingOf } from "./sightings";
import { type Witness, witnessOf } from "./witness";

type Fault = Pick<Api["Error"], "code" | "details">;
export type Finding = {
  name: string;
  /** "unknown" is no fault: there was nothing to compare with, or no one to ask. */
  outcome: "passed" | "failed" | "unknown";
  values?: object;
  /** The server's reason. */
  fault?: Fault;
};
export type Check = {
  version: 1;
  /**
   * "real" is a legal game with real dice, which nothing can check, and "waiting" a legal game of
   * a day that is not over. "disputed" is only said of a file: it holds up, but so does another
   * version that is kept.
   */
  verdict: "passed" | "real" | "waiting" | "failed" | "unproven" | "unchecked" | "disputed";
  browser: Finding[];
  server: Finding[];
};
export type Judged = { record: GameRecord; check?: Check };
export type Answer = Api["Verification"] | ApiError;

const NO_SECRET = ["record_no_secret", "record_waiting"];
const TABLE_COPY = { same: "passed", different: "failed", unknown: "unknown" } as const;

/** Takes a record, or a file's text. */
export function askServer(record: unknown): Promise<Answer> {
  return api<Api["Verification"]>("/verify", { body: record }).catch((error) => error);
}

/**
 * `record` is the answer's own where there is one, as the findings are about that. `original` is
 * the kept game of this id, if this device got it from the table.
 */
export function judge(
  record: GameRecord,
  answer: Answer,
  original: { record: GameRecord; witness: Witness | null } | null,
): { check: Check; seen: boolean; witness: Witness | null } {
  const hasAnswer = !(answer instanceof ApiError);
  const isNoRecord = !hasAnswer && answer.status === 422 && answer.code !== "record_too_new";
  if (isNoRecord) {
    const check: Check = { version: 1, verdict: "failed", browser: [], server: [replay(answer)] };
    return { check, seen: Boolean(original), witness: original?.witness ?? null };
  }
  const witness = original?.witness ?? witnessOf(record);
  const sighting = original ? outlineOf(original.record) : sightingOf(record);
  const seen = Boolean(sighting && isSameGame(sighting, record));
  const isReal = record.dice === "real";
  const draws = isReal ? [] : checkDraws(record, witness);
  const waits = hasAnswer && answer.fault?.code === "record_waiting";
  const withoutSecret: Finding[] = waits
    ? [checkCommitment(record, witness), { name: "day", outcome: "unknown" }]
    : [{ name: "proof", outcome: "unknown" }];
  const browser: Finding[] = [
    ...(draws ?? withoutSecret),
    { name: "seen", outcome: seen ? "passed" : sighting ? "failed" : "unknown" },
  ];
  const server = serverFindings(answer, seen, browser.some(isFault));
  const ifLegal = isReal ? "real" : draws ? "passed" : waits ? "waiting" : "unproven";
  const unlessFailed = hasAnswer ? ifLegal : "unchecked";
  const verdict = [...browser, ...server].some(isFault) ? "failed" : unlessFailed;
  return { check: { version: 1, verdict, browser, server }, seen, witness };
}

function serverFindings(answer: Answer, seen: boolean, browserObjects: boolean): Finding[] {
  if (answer instanceof ApiError) return [{ name: "replay", outcome: "unknown" }];
  if (answer.record.dice === "real") return [replay(answer.replay_fault)];
  // The server checks the dice too. That is news only if the browser has missed the fault.
  const missed =
    browserObjects || NO_SECRET.includes(answer.fault?.code ?? "") ? null : answer.fault;
  const moves = replay(answer.replay_fault ?? missed);
  return seen ? [moves] : [moves, { name: "table", outcome: TABLE_COPY[answer.table_copy] }];
}

function replay(fault: Fault | null): Finding {
  if (!fault) return { name: "replay", outcome: "passed" };
  return { name: "replay", outcome: "failed", fault: { code: fault.code, details: fault.details } };
}

export function isFault({ outcome }: Finding) {
  return outcome === "failed";
}

/** A game that holds together gets no yes unless this device or the table knows it. */
export function verdictOf({ check }: { check?: Check }) {
  if (check?.verdict !== "passed") return check?.verdict ?? "unchecked";
  const isVouchedFor = [...check.browser, ...check.server].some(
    ({ name, outcome }) => ["seen", "table"].includes(name) && outcome === "passed",
  );
  return isVouchedFor ? "passed" : "consistent";
}
