/** Tells a player that a computer has moved for them, until they move again themselves. */

/** @param {import("./table.js").LiveTable} table */
export function followPlayedFor(table) {
  let known = -1;
  let latestRead = -1;

  /** @param {import("./interface.js").LogEntry[]} entries */
  function read(entries) {
    const { seats } = table.view.you;
    const last = entries.findLast(
      ({ kind, seat }) => kind === "game_started" || seats.includes(seat),
    );
    if (!last || last.version < latestRead) return;
    latestRead = last.version;
    table.emit("played-for", Boolean(last.by));
  }

  /** The clock can have run out while the page was away. */
  async function readMissed() {
    const page = await table.api("/log").catch(() => null);
    if (page) read(page.entries);
  }

  table.on("set-back", () => {
    latestRead = -1;
  });
  table.on("view", ({ view, entries }) => {
    const hasGap = view.version > known + Math.min(entries.length, 1);
    known = view.version;
    read(entries);
    if (hasGap && view.clock.deadline && view.you.seats.length > 0) readMissed();
  });
}
