/** The best scores and the games, each a link to its review. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RealDiceTag, VerdictTag } from "../../fairness/verdict";
import { personalBests } from "../../history/bests";
import { counts, type GameSummary } from "../../history/game";
import { dateText, dotted, rulesWords, standings } from "../../history/headings";
import { UNITS } from "../../history/units";
import type { WordedRules } from "../../house-rules/worded";
import { isOneGame, oneGameTitle } from "../../table/one-game";
import { Topic } from "../../ui/article";
import { Button } from "../../ui/controls";
import { IconButton } from "../../ui/icon";
import { t } from "./texts";

/** The newest game first. */
export type Listed = { games: GameSummary[]; catalogue: WordedRules[] };

const GAMES_AT_A_TIME = 20;

export function Bests({ games, catalogue }: Listed) {
  const rows = [...personalBests(games, catalogue)].map(([key, { game, seat, result, scale }]) => {
    const [name, ...houseRules] = rulesWords(game, catalogue);
    const date = dateText(game, { dateStyle: "medium" });
    const notes = [dotted(...houseRules, game.players[seat].name, date)];
    return (
      <li key={key}>
        <GameLink game={game} name={name} notes={notes}>
          <strong class="best-result">{scale.resultText(result)}</strong>
        </GameLink>
      </li>
    );
  });
  if (rows.length === 0) return null;
  return (
    <Topic title={t("bests")}>
      <ul class="list">{rows}</ul>
    </Topic>
  );
}

export function Games(props: Listed & { onDelete(game: GameSummary): void }) {
  const { games, catalogue, onDelete } = props;
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  if (games.length === 0) {
    return (
      <Topic title={t("empty")}>
        {t("empty.about")}
        <a class="button primary" href="/">
          {t("play")}
        </a>
      </Topic>
    );
  }
  const rows = games.slice(0, shown).map((game) => {
    const [name] = rulesWords(game, catalogue);
    const wasHelped = counts(game) && game.seats.some((seat) => game.helped?.includes(seat));
    const notes = [dotted(...standings(game)), dotted(dateText(game), lossText(game))];
    const label = `${t("delete")}: ${name}, ${dateText(game)}`;
    return (
      <li key={game.id}>
        <GameLink game={game} name={name} notes={wasHelped ? [...notes, t("helped")] : notes} />
        <IconButton icon="bin" label={label} onClick={() => onDelete(game)} />
      </li>
    );
  });
  return (
    <Topic title={t("games")}>
      <ul class="list kept-games" aria-label={t("games")}>
        {rows}
      </ul>
      {games.length > shown && (
        <Button look="quiet" data-key="more" onClick={() => setShown(shown + GAMES_AT_A_TIME)}>
          {t("more")}
        </Button>
      )}
    </Topic>
  );
}

type LinkProps = { game: GameSummary; name: string; notes: string[]; children?: ComponentChildren };

function GameLink({ game, name, notes, children }: LinkProps) {
  return (
    <a class="list-row" href={`/review/${game.id}`}>
      <span class="list-text">
        <strong>{name}</strong>
        {game.dice && <RealDiceTag />}
        {isOneGame(game) && <span class="verdict-tag real">{oneGameTitle(game)}</span>}
        <VerdictTag game={game} />
        {notes.map((note) => (
          <span class="hint">{note}</span>
        ))}
      </span>
      {children}
    </a>
  );
}

function lossText(game: GameSummary) {
  const { losses, seats } = game;
  const loss = losses?.bySeat[seats[0]] ?? null;
  if (!losses || loss === null || seats.length !== 1 || !counts(game)) return "";
  return t("loss", { loss: UNITS[losses.unit].amount(loss) });
}
