/** /review/ID: a game from this device's history. */

import { isStillMember } from "../../history/links";
import { findGame } from "../../history/store";
import { t as historyTexts } from "../../history/texts";
import type { Visit } from "../../site/router";
import { DeadEnd } from "../../site/shell";
import { CallToTable } from "../../table/call-to-table";
import { t as homeTexts } from "../../table/home-texts";
import { homeAddress } from "../../table/membership";
import { isOneGame } from "../../table/one-game";
import { GameLinks } from "./game-links";
import { link, openGame } from "./game-page";
import { t as progressTexts } from "./progress-texts";
import { t } from "./texts";

/** A game this fresh probably still has people at its table, waiting for the next one. */
const TABLE_LINK_MS = 12 * 3600 * 1000;

export async function open(visit: Visit) {
  const game = await findGame(visit.params.id);
  const toHistory = () => link("/history", "log", historyTexts("title"));
  if (!game) {
    return () => <DeadEnd title={t("missing")} text={t("missing.about")} action={toHistory()} />;
  }
  const GamePage = await openGame(game, visit, { hasCheck: true, leadsWithSheet: false });
  const { table = "" } = game.record;
  const isMember = isStillMember(game.record);
  const isAtTable = isMember && game.seen && Date.now() - game.finished_at < TABLE_LINK_MS;

  return () => (
    <GamePage
      above={isAtTable && <CallToTable code={table} />}
      back={isAtTable && link(`/t/${table}`, "back", t("to_table"), "quiet")}
    >
      <GameLinks game={game} />
      {isMember && !isOneGame(game.record) && link(homeAddress(table), "trophy", homeTexts("home"))}
      {toHistory()}
      {game.seats.length > 0 && (
        <p style={{ flexBasis: "100%", textAlign: "center" }}>
          {progressTexts("question")} <a href="/progress">{progressTexts("link")}</a>
        </p>
      )}
    </GamePage>
  );
}
