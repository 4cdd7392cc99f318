/** What this device saw and added before each game, kept so that a reload loses none of it. */

import { randomHex } from "../api/http";
import type { Api, GameRecord, View } from "../api/types";
import type { TableStore } from "../table/store";
import { stored } from "../ui/storage";

export type Witness = {
  table: string;
  game: number;
  at: number;
  /** The first that the server showed for this game, and whether that was before it began. */
  commitment: string;
  before: boolean;
  /** This device's, and whether the server listed it. */
  contribution: string;
  accepted: boolean;
};

const CONTRIBUTION_BYTES = 16;
const MOST_KEPT = 100;
/** A table may have expired by then, and its code may have gone to another. */
const CODE_REUSE_MS = 30 * 24 * 3600 * 1000;

const kept = stored<Witness[]>("dice-witnesses", 1, []);

function findWitness(table?: string, game?: number, commitment?: string) {
  const found = kept.read().find((each) => each?.table === table && each.game === game);
  if (!found) return null;
  return found.commitment === commitment || Date.now() - found.at < CODE_REUSE_MS ? found : null;
}

export function witnessOf(record: GameRecord) {
  // The table may have shown a commitment before it changed to real dice.
  if (record.dice === "real") return null;
  return findWitness(record.table, record.game_number, record.fairness?.commitment);
}

/** Notes each commitment, and then adds this browser's randomness. Nothing waits for that. */
export function witnessGames(table: TableStore) {
  let offeredTo = "";
  table.follow(({ view, isSetBack }) => {
    // The player is told of it. The games to come get new secrets, or have lost our contribution.
    if (isSetBack) {
      kept.write(
        kept.read().filter((it) => it?.table !== view.code || it.game <= view.game_number),
      );
      offeredTo = "";
    }
    const { current, next } = view.fairness;
    if (current && view.phase === "playing") note(view, view.game_number, current);
    if (!next) return;
    const { commitment, contribution: value, accepted } = note(view, view.game_number + 1, next);
    if (accepted || offeredTo === commitment || view.role === "spectator" || view.dice_source)
      return;
    offeredTo = commitment;
    // A game that began first refuses it, which is no news to the player.
    table.requestQuietly({ command: "contribute", commitment, value }).catch(() => {});
  });
}

function note(view: View, game: number, { commitment, contributions }: Api["Seed"]) {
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
