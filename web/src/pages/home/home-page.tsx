/** /t/CODE/games: a table's standings and all its finished games. */

import "./home.css";
import { loadCatalogue } from "../../games/catalogue";
import type { Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { CallToTable } from "../../table/call-to-table";
import { t as homeTexts } from "../../table/home-texts";
import { expiryText, KeepButton, tableTitle } from "../../table/keeping";
import { viewOrWayIn } from "../../table/membership";
import { Topic } from "../../ui/article";
import { Icon } from "../../ui/icon";
import { GameList } from "./game-list";
import { Home } from "./home";
import { Standings } from "./standings";
import { t } from "./texts";

export async function open(visit: Visit) {
  const [first, catalogue] = await Promise.all([viewOrWayIn(visit), loadCatalogue()]);
  if (!first) return () => null;
  const home = await Home.open(first, catalogue, visit);

  return () => {
    const { view, games } = home;
    return (
      <Shell title={tableTitle(view)} wide={games.length > 0} class="home">
        <CallToTable code={view.code} onView={(latest) => home.takeView(latest)} />
        <div class="home-top">
          <h1>{tableTitle(view)}</h1>
          <a class="button quiet" href={`/t/${view.code}`}>
            <Icon name="back" />
            {homeTexts("to_table")}
          </a>
          <div class="home-life">
            <p class="hint">{expiryText(view)}</p>
            <KeepButton table={home} />
          </div>
        </div>
        {games.length === 0 ? (
          <Topic title={t("empty")}>{t("empty.about")}</Topic>
        ) : (
          <div class="home-columns">
            <Standings home={home} />
            <GameList home={home} />
          </div>
        )}
      </Shell>
    );
  };
}
