/** The finished deals of the game at the table. The view holds the last; the log holds them all. */

import { ApiError, api } from "../../core/api.js";

/** @import { LogEntry, Table } from "../../table/interface.js" */
/** @import { FinishedDeal, Play, Trick } from "./interface.js" */

/** @param {Table} table */
export function finishedDeals(table) {
  /** @type {Map<number, FinishedDeal>} */
  const known = new Map();

  /** @param {number} number */
  async function fromLog(number) {
    /** @type {LogEntry[]} */
    const entries = [];
    /** @param {LogEntry} entry */
    const beginsIt = ({ kind, deal }) => kind === "dealt" && deal === number;
    for (let more = true; more && !entries.some(beginsIt); ) {
      const page = await table.api(`/log?before=${entries[0]?.version ?? table.view.version + 1}`);
      entries.unshift(...page.entries);
      more = page.more && page.entries.length > 0;
    }
    return dealsIn(entries.slice(entries.findLastIndex(beginsIt)));
  }

  /**
   * Earlier releases logged no deals, and theirs are only in the finished game's record.
   * @returns {Promise<FinishedDeal[]>}
   */
  async function fromRecord() {
    if (table.view.phase === "playing") return [];
    return (await api("/review", { body: await table.api("/record") })).deals;
  }

  return {
    known,

    /** @param {number} number */
    async fetch(number) {
      for (const source of [fromLog, fromRecord]) {
        if (!known.has(number))
          for (const deal of await source(number)) known.set(deal.number, deal);
      }
      const deal = known.get(number);
      if (!deal) throw new ApiError({ code: "deal_not_logged" });
      return deal;
    },
  };
}

/**
 * The entry that settles a deal has all of it but the tricks, which come before it card by card.
 * @param {LogEntry[]} entries from the beginning of a deal
 */
function dealsIn(entries) {
  /** @type {FinishedDeal[]} */
  const deals = [];
  /** @type {Trick[]} */
  let tricks = [];
  /** @type {Play[]} */
  let plays = [];
  for (const { kind, seat, card, marriage, points, open } of entries) {
    if (kind === "dealt") [tricks, plays] = [[], []];
    if (kind === "played") plays.push({ seat, card, marriage });
    if (kind === "took_trick") tricks.push({ plays: plays.splice(0), winner: seat, points });
    if (open) deals.push({ ...open, tricks, last_trick: tricks.at(-1) ?? null });
  }
  return deals;
}
