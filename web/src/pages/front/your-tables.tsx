/** The tables where this device has a place. */

import { useState } from "preact/hooks";
import type { WordedRules } from "../../house-rules/worded";
import { rulesTitle } from "../../house-rules/words";
import { oneGameTitle } from "../../table/one-game";
import { classes } from "../../ui/classes";
import { Button, ListText } from "../../ui/controls";
import { formatDate, formatList, sentences } from "../../ui/format";
import { language } from "../../ui/i18n";
import { Icon } from "../../ui/icon";
import { useTicking } from "../../ui/ticking";
import type { OwnTable } from "./own-tables";
import { t } from "./texts";

const SHOWN_AT_FIRST = 3;

export function YourTables(props: { tables: OwnTable[]; catalogue: WordedRules[] }) {
  const [isAllShown, setAllShown] = useState(false);
  const [, redraw] = useState(0);
  useTicking(() => redraw(Date.now()));
  const shown = props.tables.filter(
    (table, index) => isAllShown || index < SHOWN_AT_FIRST || table.isOwnTurn || table.isKept,
  );
  return (
    <section class="card stack your-tables">
      <h2>{t("tables")}</h2>
      <ul class="list">
        {shown.map((table) => (
          <Row key={table.code} table={table} catalogue={props.catalogue} />
        ))}
      </ul>
      {props.tables.length > shown.length && (
        <Button look="quiet" onClick={() => setAllShown(true)}>
          {t("tables.all")}
        </Button>
      )}
    </section>
  );
}

function Row({ table, catalogue }: { table: OwnTable; catalogue: WordedRules[] }) {
  const { code, name, names = [], phase, turn, isOwnTurn, deadline } = table;
  const rules = catalogue.find((each) => each.name === table.rules);
  const game = oneGameTitle(table) ?? (rules && rulesTitle(rules));
  const dotted = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");
  const others = turn ? t("state.other", { name: turn }) : phase && t(`state.${phase}`);
  const state = isOwnTurn ? t("state.turn") : others;
  return (
    <li>
      <a class="list-row" href={`/t/${code}`} data-key={`table ${code}`}>
        <ListText
          title={name || dotted(game, table.day ? formatDate(table.day) : code)}
          hint={dotted(name && game, formatList(names))}
        />
        <span class="table-status">
          {state && <span class={classes("table-state", { turn: isOwnTurn })}>{state}</span>}
          {deadline && <span class="hint">{timeLeft(deadline)}</span>}
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** It rounds to the nearest, as the table's clock does. */
function timeLeft(deadline: number) {
  const minutes = (deadline - Date.now()) / 60_000;
  if (minutes <= 0) return t("time_up");
  const hours = Math.round(minutes / 60);
  const of = (unit: string, count: number) =>
    count.toLocaleString(language(), { style: "unit", unit });
  let time = minutes < 120 ? of("minute", Math.max(1, Math.round(minutes))) : of("hour", hours);
  if (hours >= 48)
    time = sentences(of("day", Math.floor(hours / 24)), hours % 24 && of("hour", hours % 24));
  return t("time_left", { time: minutes < 1 ? `< ${time}` : time });
}
