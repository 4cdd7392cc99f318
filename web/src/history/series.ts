/** One player's games under one set of rules: what a grade and weak spots are about. */

import { counts, type GameSummary, mayCount } from "./game";
import { FEWEST_FOR_GRADE, MOST_IN_GRADE } from "./grade";
import { firstTries } from "./same-dice";

/** Older games have no part in a grade, a weak spot or new practice. */
export const RECENT = 50;
/** The player of every game in which the device had one seat. No name is empty. */
export const OWNER = "";

export type Play = { game: GameSummary; seat: number };
export type Measured = Play & { loss: number };
/** Both lists have the newest first, with games that still wait for their check or review. */
export type Series = {
  player: string;
  /** The same for series that differ only in their player. */
  kind: string;
  plays: Play[];
  unaided: Play[];
};

/** Known to be without advice or a stand-in, and under the same rules all through. */
export function isUnaided({ game, seat }: Play) {
  return game.advice?.[seat] === 0 && !game.helped?.includes(seat) && !game.rules_changed;
}

/** Outside the sheet games, the unit of a loss goes by the number of players. */
function kindOf({ rules, settings, family, players }: GameSummary) {
  const company = family === "sheet" ? 0 : Math.min(players.length, 3);
  return JSON.stringify([rules, company, Object.entries(settings).sort()]);
}

function humanSeats({ seats, players }: GameSummary) {
  return seats.filter((seat) => !players[seat].bot);
}

/** The seat's name, where the device had several. */
export function sharedName({ game, seat }: Play) {
  return humanSeats(game).length > 1 ? game.players[seat].name : undefined;
}

/** A series' `player` for a name on a shared phone, or for none. */
export function playerCalled(name: string | undefined, owner: string | undefined) {
  return name === undefined || name === owner ? OWNER : name;
}

/** A page asks several times about one list, which takes a while with thousands of games. */
const sorted = new WeakMap<GameSummary[], Series[]>();

/** `games` come newest first, and the series in the order of their latest games. */
export function seriesOf(games: GameSummary[]) {
  const series = sorted.get(games) ?? sortIntoSeries(games);
  sorted.set(games, series);
  return series;
}

function sortIntoSeries(games: GameSummary[]) {
  const played = firstTries(games.filter(mayCount));
  const owner = ownersName(games);
  const all = new Map<string, Series>();
  for (const game of played) {
    const kind = kindOf(game);
    for (const seat of humanSeats(game)) {
      const player = playerCalled(sharedName({ game, seat }), owner);
      const series = all.get(kind + player) ?? { player, kind, plays: [], unaided: [] };
      all.set(kind + player, series);
      const play = { game, seat };
      if (series.plays.length < RECENT) series.plays.push(play);
      if (isUnaided(play) && series.unaided.length < RECENT) series.unaided.push(play);
    }
  }
  return [...all.values()];
}

/** The name most used in the latest games with one seat. On a shared phone, it is the owner's seat. */
export function ownersName(games: GameSummary[]) {
  const uses = new Map<string, number>();
  const alone = games.filter((each) => mayCount(each) && humanSeats(each).length === 1);
  for (const game of alone.slice(0, RECENT)) {
    const { name } = game.players[humanSeats(game)[0]];
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return [...uses].sort((one, other) => other[1] - one[1]).at(0)?.[0];
}

/** The games that are in some series. */
export function recentGames(games: GameSummary[]) {
  const plays = seriesOf(games).flatMap(({ plays, unaided }) => [...plays, ...unaided]);
  return new Set(plays.map(({ game }) => game));
}

/** The series with most of the latest games, and of two the one played last. */
export function mostPlayed(all: Series[]): Series | undefined {
  const plays = all.flatMap((series) => series.plays.map(({ game }) => ({ series, game })));
  plays.sort((one, other) => other.game.finished_at - one.game.finished_at);
  const latest = plays.slice(0, MOST_IN_GRADE).map(({ series }) => series);
  const share = (series: Series) => latest.filter((each) => each === series).length;
  return [...latest].sort((one, other) => share(other) - share(one)).at(0);
}

/** The grade's games, so that the two agree. Until there is a grade, those with advice too. */
export function playsForSpots({ plays, unaided }: Series) {
  const graded = measured(unaided);
  return graded.length >= FEWEST_FOR_GRADE ? graded : measured(plays);
}

/** Those with a loss of the player's own, in the unit of the newest. */
export function measured(plays: Play[]): Measured[] {
  const known = plays.filter(({ game }) => counts(game) && game.losses);
  return known.flatMap(({ game, seat }) => {
    const loss = game.losses?.bySeat[seat] ?? null;
    const compares = game.losses?.unit === known[0].game.losses?.unit;
    return loss !== null && compares ? { game, seat, loss } : [];
  });
}
