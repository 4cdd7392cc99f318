/** One tap to any game: against computers, alone, or alone with the coach. */

import { useState } from "preact/hooks";
import type { Command } from "../../api/types";
import { loadPart } from "../../games/registry";
import type { WordedRules } from "../../house-rules/worded";
import { rulesTitle } from "../../house-rules/words";
import { nameWhenAlone, openTable } from "../../table/entering";
import { seatChoices } from "../../table/places";
import { Button, ListText } from "../../ui/controls";
import { toast } from "../../ui/toast";
import { t } from "./texts";

const LATE_MS = 1000;

export function QuickGames({ catalogue }: { catalogue: WordedRules[] }) {
  const [isOpening, setOpening] = useState(false);

  async function play(rules: WordedRules, setUp: (name: string) => Command[] = () => []) {
    const name = nameWhenAlone();
    setOpening(true);
    // Beside the rest, not after it. The table page says so if it is lost.
    loadPart(rules.family, "table").catch(() => {});
    const commands: Command[] = [...setUp(name), { command: "move", move: "start" }];
    const late = setTimeout(() => toast(t("opening")), LATE_MS);
    await openTable(name, rules.name, commands).finally(() => {
      clearTimeout(late);
      setOpening(false);
    });
  }

  function row(rules: WordedRules, seats?: number) {
    const key = seats ? `${rules.name}.${seats}` : rules.name;
    const game = rules.words.named(`rules.${key}`);
    return (
      <li class="list-row" data-rules={key}>
        <ListText title={game} hint={rules.words.named(`rules.${key}.about`)} />
        {rules.players.min === 1 && (
          <Button icon="person" aria-label={t("alone.game", { game })} onClick={() => play(rules)}>
            {t("alone")}
          </Button>
        )}
        <Button
          icon="computer"
          aria-label={t("computers.game", { game })}
          onClick={() => play(rules, () => computers(rules, seats))}
        >
          {t("computers")}
        </Button>
      </li>
    );
  }

  const [first] = catalogue;
  const level = Math.max(...first.advice_levels);
  return (
    <section class="card stack quick-games" aria-busy={isOpening}>
      <h2>{t("now")}</h2>
      <Button
        look="gold"
        icon="search"
        onClick={() => play(first, (name) => [{ command: "set_advice_level", name, level }])}
      >
        {t("coached", { game: rulesTitle(first) })}
      </Button>
      <div class="button-row">
        {(["progress", "practice"] as const).map((page) => (
          <a class="button quiet" href={`/${page}`}>
            {t(`to.${page}`)}
          </a>
        ))}
      </div>
      <ul class="list">
        {catalogue.map((rules) => [
          row(rules),
          seatChoices(rules).map((seats) => seats !== rules.players.min && row(rules, seats)),
        ])}
      </ul>
    </section>
  );
}

/** The default or the nearest below that can play at once: perfect play may first need minutes of solving. */
function computers(rules: WordedRules, seats?: number): Command[] {
  const { players, computer_players: known, default_player: strongest } = rules;
  const player = known
    .slice(0, known.indexOf(strongest) + 1)
    .findLast((name) => name !== "optimal");
  const bots = Array((seats ?? Math.max(players.min, 2)) - 1).fill({ command: "add_bot", player });
  return seats ? [{ command: "set_rules", settings: { seats } }, ...bots] : bots;
}
