/** Who is luckiest at a table, and who plays best. */

import type { Api } from "../../api/types";

type Figures = Pick<Api["PlayerStanding"], "name" | "luck" | "loss">;
type Honour = { title: "luckiest" | "least_unlucky" | "plays_best"; names: string[] };

/** In tenths, as the page shows it: those whose figures look the same share an honour. */
export function asShown(points: number) {
  return (Math.sign(points) * Math.round(Math.abs(points) * 10)) / 10;
}

export function honoursOf(players: Figures[]): Honour[] {
  const luck = leaders(players, ({ luck }) => luck);
  const skill = leaders(players, ({ loss }) => (loss === null ? null : -loss));
  const honours: (Honour | null)[] = [
    luck && { title: luck.top < 0 ? "least_unlucky" : "luckiest", names: luck.names },
    skill && { title: "plays_best", names: skill.names },
  ];
  return honours.filter((honour) => honour !== null);
}

/** Null unless someone is behind them. */
function leaders(players: Figures[], figureOf: (player: Figures) => number | null) {
  const judged = players.flatMap((player) => {
    const figure = figureOf(player);
    return figure === null ? [] : { name: player.name, figure: asShown(figure) };
  });
  const top = Math.max(...judged.map(({ figure }) => figure));
  const names = judged.filter(({ figure }) => figure === top).map(({ name }) => name);
  return names.length < judged.length ? { top, names } : null;
}
