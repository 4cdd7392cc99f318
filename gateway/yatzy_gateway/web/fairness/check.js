/** The whole check of a game. The browser does the dice; the server, which has the rules, the rest. */

import { ApiError, api } from "../core/api.js";
import { findSighting, isSameGame, outlineOf } from "./sightings.js";
import { checkDice } from "./verify.js";
import { findWitness } from "./witness.js";

/** @import { GameRecord } from "../history/format.js" */
/** @import { Witness } from "./witness.js" */

/**
 * "unknown" is no fault: there was nothing to compare with, or no one to ask.
 * @typedef {object} Finding
 * @property {string} name
 * @property {"passed" | "failed" | "unknown"} outcome
 * @property {object} [values]
 * @property {Fault} [fault] the server's reason
 */
/** @typedef {{ code: string, details: Record<string, any> }} Fault */
/**
 * "disputed" is only said of a file: it holds up, but so does another version that is kept.
 * @typedef {"passed" | "failed" | "unproven" | "unchecked" | "disputed"} Verdict
 * @typedef {{ version: 1, verdict: Verdict, browser: Finding[], server: Finding[] }} Check
 */
/**
 * @typedef {object} Answer
 * @property {Fault | null} fault
 * @property {Fault | null} replay_fault
 * @property {"same" | "different" | "unknown"} table_copy
 * @property {GameRecord} record
 */

/** @type {Record<Answer["table_copy"], Finding["outcome"]>} */
const TABLE_COPY = { same: "passed", different: "failed", unknown: "unknown" };

/**
 * @param {unknown} record parsed, or a file's text
 * @returns {Promise<Answer | ApiError>}
 */
export function askServer(record) {
  return api("/verify", { body: record }).catch((error) => error);
}

/**
 * Whether the server has said that this is no record, as against not having answered.
 * @param {ApiError} refusal
 */
function isUnreadable({ status, code }) {
  return status === 422 && code !== "record_too_new";
}

/**
 * @param {GameRecord} record the answer's own where there is one, as the findings are about that
 * @param {Answer | ApiError} answer
 * @param {{ record: GameRecord, witness: Witness | null } | null} original the kept game of this id,
 *   if this device got it from the table
 */
export function judge(record, answer, original) {
  if (answer instanceof ApiError && isUnreadable(answer)) {
    /** @type {Check} */
    const check = { version: 1, verdict: "failed", browser: [], server: [objection(answer)] };
    return { check, seen: Boolean(original), witness: original?.witness ?? null };
  }
  const commitment = record.fairness?.commitment ?? "";
  const witness = original?.witness ?? findWitness(record.table, record.game_number, commitment);
  const sighting = original ? outlineOf(original.record) : findSighting(commitment);
  const seen = Boolean(sighting && isSameGame(sighting, record));
  const dice = checkDice(record, witness);
  /** @type {Finding[]} */
  const browser = [
    ...(dice ?? [{ name: "proof", outcome: /** @type {const} */ ("unknown") }]),
    { name: "seen", outcome: seen ? "passed" : sighting ? "failed" : "unknown" },
  ];
  const server = serverFindings(answer, seen, hasFailed(browser));
  const hasAnswer = !(answer instanceof ApiError);
  const unlessFailed = hasAnswer ? (dice ? "passed" : "unproven") : "unchecked";
  const verdict = hasFailed([...browser, ...server]) ? "failed" : unlessFailed;
  return { check: /** @type {Check} */ ({ version: 1, verdict, browser, server }), seen, witness };
}

/**
 * @param {Answer | ApiError} answer
 * @param {boolean} seen
 * @param {boolean} browserObjects
 * @returns {Finding[]}
 */
function serverFindings(answer, seen, browserObjects) {
  if (answer instanceof ApiError) return [{ name: "replay", outcome: "unknown" }];
  const { fault, replay_fault: replayFault, table_copy: copy } = answer;
  // The server checks the dice too. That is news only if the browser has missed the fault.
  const missed = browserObjects || fault?.code === "record_no_secret" ? null : fault;
  const cause = replayFault ?? missed;
  /** @type {Finding} */
  const replay = cause ? objection(cause) : { name: "replay", outcome: "passed" };
  return seen ? [replay] : [replay, { name: "table", outcome: TABLE_COPY[copy] }];
}

/**
 * @param {Fault} fault
 * @returns {Finding}
 */
function objection({ code, details }) {
  return { name: "replay", outcome: "failed", fault: { code, details } };
}

/** @param {Finding[]} findings */
function hasFailed(findings) {
  return findings.some(({ outcome }) => outcome === "failed");
}

/**
 * Whether this device or the table has vouched for the names and the choice of moves.
 * @param {Check} check
 */
export function isVouchedFor({ browser, server }) {
  return [...browser, ...server].some(
    ({ name, outcome }) => ["seen", "table"].includes(name) && outcome === "passed",
  );
}
