/** /g/ID: one game, for anyone who has its link. Nothing of it is kept on the device. */

import { api } from "../../api/http";
import type { Api, GameRecord } from "../../api/types";
import { isFinished } from "../../history/days";
import { DeadLink, readLinkId, unlessDead } from "../../history/dead-link";
import { familyOf, withSummary } from "../../history/game";
import { navigate, type Visit } from "../../site/router";
import { link, openGame } from "./game-page";
import { t } from "./sharing-texts";

export async function open(visit: Visit) {
  const id = readLinkId(visit.params.id);
  const record = await api<GameRecord>(`/shared/${id}`).catch(unlessDead);
  if (!record) return DeadLink;
  if (
    record.day &&
    !isFinished(record.day) &&
    (await api<Api["DayFigures"]>("/daily")).day === record.day
  ) {
    // The reader has yet to play those dice.
    navigate(`/c/${id}`, { replace: true });
    return () => null;
  }
  const family = await familyOf(record);
  const game = await withSummary({ record, family, seats: [], witness: null, review: null });
  const GamePage = await openGame(game, visit, { hasCheck: false, leadsWithSheet: true });

  return () => <GamePage title={t("shared")}>{link("/", "die", t("play"), "primary")}</GamePage>;
}
