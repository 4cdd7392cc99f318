/** What a table shows between games of all that it has played: the evening's score, and its home. */

import "./between-games.css";
import type { GameRecord } from "../../api/types";
import { LinkButton } from "../../history/links";
import { t as homeTexts } from "../../table/home-texts";
import { KeepButton } from "../../table/keeping";
import { homeAddress } from "../../table/membership";
import type { TableStore } from "../../table/store";
import { Icon } from "../../ui/icon";
import { t } from "./after-game-texts";
import { useHasPassed } from "./passing-moment";

const DAYTIME_HOURS = { from: 5, until: 17 };

export function Tonight({ table }: { table: TableStore }) {
  const { tonight } = table.view;
  const isOver = useHasPassed(table, tonight?.until);
  if (!tonight || isOver || tonight.players.length < 2) return null;
  // A row of noughts would hide the winners.
  const listed = tonight.players.filter(({ wins }) => wins > 0);
  if (listed.length === 0) return null;
  const hour = new Date().getHours();
  const title = t(hour >= DAYTIME_HOURS.from && hour < DAYTIME_HOURS.until ? "today" : "tonight");
  return (
    <div class="tonight" role="group" aria-label={title}>
      <span>{title}:</span>
      {listed
        .sort((one, other) => other.wins - one.wins)
        .map(({ name, wins }) => (
          <p>
            <span>{name}</span> <strong class="tally">{wins}</strong>
          </p>
        ))}
    </div>
  );
}

/** Someone alone has more use for a rival than for a table that lasts, which its home offers. */
export function HomeLinks({ table, lastGame }: { table: TableStore; lastGame?: GameRecord }) {
  if (!table.view.has_record) return null;
  const isAlone = Boolean(table.view.fairness.current?.scheme);
  return (
    <div class="home-links">
      <a class="button quiet" href={homeAddress(table.code)}>
        <Icon name="trophy" />
        {homeTexts("home")}
      </a>
      {isAlone && lastGame && <LinkButton record={lastGame} kind="challenge" look="quiet" />}
      {!isAlone && <KeepButton table={table} look="quiet" />}
    </div>
  );
}
