/** What each level-4 player at this device plays for. The table is told the aim of the one on turn. */

import { effect, signal } from "@preact/signals";
import type { Aiming, Player } from "../../api/types";
import type { Keeper } from "../../history/keeper";
import type { TableStore } from "../../table/store";
import { ownPlayerOnTurn } from "../../table/turn";
import { stored } from "../../ui/storage";

export const HIGHEST_TARGET = 9999;
const MOST_REMEMBERED = 60;

/** `best` is the total that beats the player's own best, and so follows it from game to game. */
export type Choice = { aim: "points" | "win" | "best" } | { aim: "target"; target: number };

/** By rule set too, since a total that suits one is no use in another. */
const choices = stored<(Choice & { name: string; rules: string })[]>("aims", 1, []);

export class Aims {
  #best = signal<number | null>(null);
  #lookedUpFor: string | null = null;

  constructor(
    private readonly table: TableStore,
    keeper: Keeper,
  ) {
    const stops = [
      effect(() => this.#followBest(keeper.best)),
      effect(() => table.aimAt(this.player ? this.aimingOf(this.player) : {})),
    ];
    for (const stop of stops) table.signal.addEventListener("abort", stop);
  }

  /** Who may choose just now: the player on turn, or between turns the next at this device. */
  get player() {
    const { view, rules } = this.table;
    if (view.phase !== "playing" || rules.aims.length === 0) return null;
    const { turn, players, you } = view;
    const hasAims = (player: Player) => player.advice_level === rules.advice_levels.at(-1);
    const onTurn = ownPlayerOnTurn(view);
    if (onTurn) return hasAims(onTurn) ? onTurn : null;
    const own = you.seats.filter((seat) => hasAims(players[seat]));
    return players[own.find((seat) => seat > (turn ?? 0)) ?? own[0]] ?? null;
  }

  /** For someone alone, who has finished a game under these rules. */
  get best() {
    return this.#best.value;
  }

  get hasOpponents() {
    return this.table.view.players.length > 1;
  }

  /** Points, where what was chosen does not fit this game. */
  choiceOf({ name }: Player): Choice {
    const { rules } = this.table.view;
    const choice = choices.value.find((each) => each?.name === name && each.rules === rules);
    const fits =
      (choice?.aim === "win" && this.hasOpponents) ||
      (choice?.aim === "best" && this.best !== null) ||
      (choice?.aim === "target" && isTarget(choice.target));
    return fits ? choice : { aim: "points" };
  }

  aimingOf(player: Player): Aiming {
    const choice = this.choiceOf(player);
    if (choice.aim === "best") return { aim: "target", target: (this.best ?? 0) + 1 };
    if (choice.aim === "target") return { aim: "target", target: choice.target };
    return choice.aim === "win" ? { aim: "win" } : {};
  }

  choose({ name }: Player, choice: Choice) {
    const { rules } = this.table.view;
    const others = choices.read().filter((each) => each?.name !== name || each.rules !== rules);
    choices.write([...others, { ...choice, name, rules }].slice(-MOST_REMEMBERED));
  }

  /** The keeper knows when the best changes, but gives it only in words. */
  #followBest(worded: string | null) {
    if (worded === this.#lookedUpFor) return;
    this.#lookedUpFor = worded;
    this.#best.value = null;
    const { view, catalogue } = this.table;
    if (worded === null) return;
    import("../../history/bests")
      .then((it) => it.bestToBeat(view, view.fairness.current?.commitment ?? "", catalogue))
      .then((best) => {
        if (worded === this.#lookedUpFor) this.#best.value = best?.result ?? null;
      })
      .catch(() => {});
  }
}

/** The old name keeps its aims, as it may be in use at other tables. */
export function copyAims(oldName: string, name: string) {
  const all = choices.read();
  const copies = all.filter((each) => each?.name === oldName).map((each) => ({ ...each, name }));
  if (copies.length === 0) return;
  const isReplaced = (each?: { name: string; rules: string }) =>
    each?.name === name && copies.some(({ rules }) => rules === each.rules);
  choices.write([...all.filter((each) => !isReplaced(each)), ...copies].slice(-MOST_REMEMBERED));
}

export function isTarget(total: number) {
  return Number.isInteger(total) && total >= 1 && total <= HIGHEST_TARGET;
}
