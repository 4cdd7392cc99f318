/** Whose games are shown, and under which rules. A choice of one is not offered. */

import { digestOf } from "../../fairness/sightings";
import { dotted, rulesWords } from "../../history/headings";
import { mostPlayed, type Series } from "../../history/series";
import type { WordedRules } from "../../house-rules/worded";
import { Field, Select } from "../../ui/controls";
import { t } from "./texts";

function addressOf({ kind }: Series) {
  return digestOf(kind).slice(0, 8);
}

/** Unless another is asked for, it is the game that the owner has played most lately. */
export function chosenSeries(all: Series[], query: URLSearchParams): Series | undefined {
  const asked = all.filter(({ player }) => player === (query.get("player") ?? ""));
  const own = asked.length > 0 ? asked : all;
  return own.find((series) => addressOf(series) === query.get("game")) ?? mostPlayed(own);
}

type Props = {
  all: Series[];
  shown: Series;
  owner?: string;
  catalogue: WordedRules[];
  onChoose(query: URLSearchParams): void;
};

export function SeriesChoice({ all, shown, owner, catalogue, onChoose }: Props) {
  const players = [...new Set(all.map(({ player }) => player))].sort();
  const own = all.filter(({ player }) => player === shown.player);
  const games = own.map(addressOf);
  const names = namesOf(own, catalogue);
  const houseRules = dotted(...rulesWords(shown.plays[0].game, catalogue).slice(1));
  const choose = (player: string, game: string) => onChoose(new URLSearchParams({ player, game }));
  return (
    <div class="series-choice">
      {players.length > 1 && (
        <Field label={t("player")}>
          <Select<string>
            options={players}
            label={(player) => player || (owner ?? "")}
            value={shown.player}
            onChange={(player) => choose(player, addressOf(shown))}
          />
        </Field>
      )}
      {games.length > 1 ? (
        <Field label={t("game")}>
          <Select<string>
            options={games}
            label={(game) => names[games.indexOf(game)]}
            value={addressOf(shown)}
            onChange={(game) => choose(shown.player, game)}
          />
        </Field>
      ) : (
        <p class="hint">{dotted(names[0], houseRules)}</p>
      )}
      {games.length > 1 && houseRules && <p class="hint">{houseRules}</p>}
    </div>
  );
}

/** House rules are too long for a list on a phone, so those of one game are told apart by number. */
function namesOf(all: Series[], catalogue: WordedRules[]) {
  const names = all.map(({ plays: [{ game }] }) => {
    const [name, ...houseRules] = rulesWords(game, catalogue);
    const company = (["alone", "two", "more"] as const)[Math.min(game.players.length, 3) - 1];
    const hasHouseRules = houseRules.length > 0;
    return dotted(name, game.family !== "sheet" && t(company), hasHouseRules && t("house_rules"));
  });
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier > 0 ? `${name} ${earlier + 1}` : name;
  });
}
