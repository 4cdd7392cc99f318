/** Who beats whom: one player against each of the others. */

import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { FigureTable, Topic } from "../../ui/article";
import { Field, Select } from "../../ui/controls";
import { formatNumber } from "../../ui/format";
import { t } from "./texts";

type RivalriesProps = { players: Api["PlayerStanding"][]; ownName: string };

export function Rivalries({ players, ownName }: RivalriesProps) {
  const [chosen, choose] = useState(ownName);
  const rivals = players.filter(({ against }) => against.length > 0);
  const shown = rivals.find(({ name }) => name === chosen) ?? rivals.at(0);
  if (!shown) return null;
  const rows = shown.against.map(({ name, ahead, behind }) => [
    <span class="home-name">{name}</span>,
    <span class="lead-bar" style={{ "--share": ahead / (ahead + behind) }} />,
    figure(ahead, ahead > behind),
    figure(behind, behind > ahead),
  ]);
  return (
    <Topic title={t("rivalries")}>
      {rivals.length > 2 && (
        <Field label={t("player")}>
          <Select<string>
            data-key="rival"
            options={rivals.map(({ name }) => name)}
            label={(name) => name}
            value={shown.name}
            onChange={choose}
          />
        </Field>
      )}
      <p class="hint">{t("rivalries.about", shown)}</p>
      <FigureTable
        label={t("rivalries")}
        headings={[t("opponent"), "", t("ahead"), t("behind")]}
        rows={rows}
      />
    </Topic>
  );
}

function figure(games: number, leads: boolean) {
  return leads ? <strong>{formatNumber(games)}</strong> : formatNumber(games);
}
