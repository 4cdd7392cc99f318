/** A position in a link: roll=1155&turn_points=200&totals=0+1500&player=2 */

import type { Api } from "../../../api/types";

/** `dice` is a house rule in this game. */
export const RACE_KEYS = ["roll", "turn_points", "totals", "player", "busts", "opened"];

export function raceParts(position: Api["TenThousandPosition"]) {
  const { dice, turn_points, totals = [], seat = 0, busts, opened } = position;
  return {
    ...(dice && { roll: dice }),
    ...(turn_points && { turn_points }),
    ...(totals.length > 0 && { totals: totals.join(" ") }),
    ...(seat > 0 && { player: seat + 1 }),
    ...(busts && { busts }),
    ...(opened && { opened }),
  };
}
