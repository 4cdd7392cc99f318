/** What this device saw and added before each game, kept so that a reload loses none of it. */

import { randomHex } from "../core/api.js";
import { stored } from "../core/storage.js";

/** @import { Commitment, Table, View } from "../table/interface.js" */
/**
 * @typedef {object} Witness
 * @property {string} table
 * @property {number} game
 * @property {number} at
 * @property {string} commitment the first that the server showed for this game
 * @property {boolean} before whether that was before the game began
 * @property {string} contribution
 * @property {boolean} accepted whether the server listed the contribution
 */

const CONTRIBUTION_BYTES = 16;
const MOST_KEPT = 100;
/** A table may have expired by then, and its code may have gone to another. */
const CODE_REUSE_MS = 30 * 24 * 3600 * 1000;

const kept = stored("dice-witnesses", 1, /** @type {Witness[]} */ ([]));

/**
 * @param {string} table
 * @param {number} game
 * @param {string} commitment the one that the server shows now
 */
export function findWitness(table, game, commitment) {
  const found = kept.read().find((each) => each?.table === table && each.game === game);
  if (!found) return null;
  return found.commitment === commitment || Date.now() - found.at < CODE_REUSE_MS ? found : null;
}

/**
 * Notes each commitment, and then adds this browser's randomness. Nothing waits for that.
 * @param {Table} table
 */
export function witnessGames(table) {
  let offeredTo = "";
  // The player is told of it. The games to come get new secrets, or have lost our contribution.
  table.on("set-back", (view) => {
    const isVoid = (/** @type {Witness} */ each) =>
      each?.table === view.code && each.game > view.game_number;
    kept.write(kept.read().filter((each) => !isVoid(each)));
    offeredTo = "";
  });
  table.on("view", ({ view }) => {
    const { current, next } = view.fairness;
    if (current && view.phase === "playing") note(view, view.game_number, current);
    if (!next) return;
    const { commitment, contribution: value, accepted } = note(view, view.game_number + 1, next);
    if (accepted || offeredTo === commitment || view.role === "spectator") return;
    offeredTo = commitment;
    // A game that began first refuses it, which is no news to the player.
    table.requestQuietly("contribute", { commitment, value }).catch(() => {});
  });
}

/**
 * @param {View} view
 * @param {number} game
 * @param {Commitment} shown
 */
function note(view, game, { commitment, contributions }) {
  const known = findWitness(view.code, game, commitment);
  const witness = known ?? {
    table: view.code,
    game,
    at: Date.now(),
    commitment,
    before: game > view.game_number,
    contribution: randomHex(CONTRIBUTION_BYTES),
    accepted: false,
  };
  const isListed = contributions.some(({ value }) => value === witness.contribution);
  if (known && (known.accepted || !isListed)) return known;
  witness.accepted = isListed;
  const others = kept.read().filter((each) => each?.table !== view.code || each.game !== game);
  kept.write([...others, witness].slice(-MOST_KEPT));
  return witness;
}
