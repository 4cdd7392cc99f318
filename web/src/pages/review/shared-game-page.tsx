/** /g/ID: one game, for anyone who has its link. Nothing of it is kept on the device. */

import { ApiError, api } from "../../api/http";
import type { GameRecord } from "../../api/types";
import { familyOf, withSummary } from "../../history/game";
import type { Visit } from "../../site/router";
import { DeadEnd } from "../../site/shell";
import { link, openGame } from "./game-page";
import { t } from "./sharing-texts";

/** A link that was cut short on the way is refused as malformed. */
const DEAD_LINK = [404, 422];

export async function open(visit: Visit) {
  const record = await api<GameRecord>(`/shared/${visit.params.id}`).catch((error) => {
    if (error instanceof ApiError && DEAD_LINK.includes(error.status)) return null;
    throw error;
  });
  if (!record) return () => <DeadEnd title={t("dead")} text={t("dead.about")} />;
  const family = await familyOf(record);
  const game = await withSummary({ record, family, seats: [], witness: null, review: null });
  const GamePage = await openGame(game, visit, { hasCheck: false, leadsWithSheet: true });

  return () => <GamePage title={t("shared")}>{link("/", "die", t("play"), "primary")}</GamePage>;
}
