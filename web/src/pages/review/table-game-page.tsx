/** /t/CODE/games/N: one of a table's finished games, for any of its members. */

import { ApiError } from "../../api/http";
import { fetchTableGame } from "../../history/table-games";
import type { Visit } from "../../site/router";
import { DeadEnd } from "../../site/shell";
import { CallToTable } from "../../table/call-to-table";
import { t as homeTexts } from "../../table/home-texts";
import { homeAddress, viewOrWayIn } from "../../table/membership";
import { GameLinks } from "./game-links";
import { link, openGame } from "./game-page";
import { t } from "./sharing-texts";

export async function open(visit: Visit) {
  const view = await viewOrWayIn(visit);
  if (!view) return () => null;
  const number = Number(visit.params.number);
  const toHome = (look?: string) => link(homeAddress(view.code), "back", t("all_games"), look);
  const game = await fetchTableGame(view, number).catch((error) => {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  });
  if (!game) return () => <DeadEnd title={t("no_game")} action={toHome()} />;
  const GamePage = await openGame(game, visit, { hasCheck: true, leadsWithSheet: true });

  return () => (
    <GamePage
      title={homeTexts("game", { number })}
      above={<CallToTable code={view.code} />}
      back={toHome("quiet")}
    >
      <GameLinks game={game} />
    </GamePage>
  );
}
