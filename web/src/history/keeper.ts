/** The history at a table: finished games are kept, and a game alone knows its best score. */

import { signal } from "@preact/signals";
import { pause } from "../api/http";
import type { GameRecord, View } from "../api/types";
import type { Review } from "../coach/parts";
import { hasPart } from "../games/registry";
import { type Asked, askPatiently } from "../site/patience";
import { scriptWasLost } from "../site/upgrade";
import type { TableStore } from "../table/store";
import { awaitGame, ownSeats } from "./awaited";
import type { Best } from "./bests";
import { noteDayTry } from "./days";
import type { StoredGame } from "./game";
import { isExact } from "./measures";

/** A table takes minutes to build, and all phones in a home share one allowance of reviews. */
const WHILE_BUILDING_MS = 10_000;

/** What is known so far of the game that the table shows as finished. */
type Ending = {
  /** Absent for a family that has no review. */
  review?: Asked<Review>;
  game?: StoredGame;
  alone?: { text(): string; isNew: boolean };
};

const loadHistory = () => import("./finished-game");

/** Its getters read signals. */
export class Keeper {
  #best = signal<Best | undefined>(undefined);
  #ending = signal<Ending | null>(null);
  #stage = { name: "", life: new AbortController() };
  #bestIsFor = { number: -1, terms: "" };

  constructor(private readonly table: TableStore) {
    table.signal.addEventListener("abort", () => this.#stage.life.abort());
    table.follow(({ view }) => {
      noteDayTry(view);
      awaitGame(view);
      this.#followStage(view);
      this.#followBest(view);
    });
  }

  /** The best of the player's other games, for someone alone. */
  get best() {
    const best = this.#best.value;
    return best ? best.scale.resultText(best.result) : null;
  }

  get outcome() {
    const alone = this.#ending.value?.alone;
    return alone ? { text: alone.text(), isNew: alone.isNew } : null;
  }

  get ending() {
    return this.#ending.value;
  }

  get hasRealDice() {
    return this.table.view.dice_source === "real";
  }

  /** Says whether the reader is still at the table. */
  async keepToShow(game: StoredGame) {
    await (await loadHistory()).keepToShow(game);
    return !this.table.signal.aborted;
  }

  /** A phone that slept through the end of a game wakes in the next, and keeps the last one then. */
  #followStage(view: View) {
    const name = `${view.game_number} ${view.phase === "finished"}`;
    if (name === this.#stage.name) return;
    this.#stage.life.abort();
    const stage = { name, life: new AbortController() };
    this.#stage = stage;
    const review = hasPart(view.family, "review") ? {} : undefined;
    this.#ending.value = view.has_record && view.phase === "finished" ? { review } : null;
    if (!view.has_record) return;
    this.#keepLastGame(view, stage.life.signal).catch(() => {
      stage.name = "";
    });
  }

  async #keepLastGame(view: View, life: AbortSignal) {
    const { table } = this;
    const record = await askPatiently(() => table.api<GameRecord>("/record"), table.signal);
    const history = await loadHistory().catch(scriptWasLost);
    const game = await history.keepFinishedGame(record, ownSeats(record, view));
    if (life.aborted || view.phase !== "finished" || view.game_number !== record.game_number) {
      history.reviewIfWaiting(game.id);
      // After a quick "play again", the best was looked up before this game was kept.
      return this.#lookUpBest(table.view);
    }
    const learn = (news: Ending) => {
      if (!life.aborted) this.#ending.value = { ...this.#ending.peek(), ...news };
    };
    learn({ game });
    const reviewing = hasPart(game.family, "review") && this.#review(game, life, learn);
    await this.#compare(game, learn);
    const update = async (newer: StoredGame | null) => {
      if (!newer || newer === game) return;
      learn({ game: newer });
      await this.#compare(newer, learn);
    };
    await update(await history.checkPatiently(game, life));
    // With real dice, it may take the review to tell the result.
    if (game.dice && (await reviewing)) await update(await history.findGame(game.id));
  }

  async #review(game: StoredGame, life: AbortSignal, learn: (news: Ending) => void) {
    const { keepReview } = await loadHistory();
    let waitingFor: Asked<Review>["waitingFor"];
    async function ask() {
      if (game.own_review && game.review && isExact(game.review)) return game.review;
      if (waitingFor?.code === "not_ready") await pause(WHILE_BUILDING_MS);
      return keepReview(game);
    }
    const review = await askPatiently(ask, life, (failure) => {
      waitingFor = failure;
      learn({ review: { waitingFor } });
    }).then(
      (answer) => ({ answer }),
      (error) => ({ error }),
    );
    learn({ review });
    return "answer" in review;
  }

  async #compare(game: StoredGame, learn: (news: Ending) => void) {
    const { view, catalogue } = this.table;
    const scale = this.table.rulesNamed(game.rules).best;
    if (!scale || !playsAlone(view)) return;
    const { beats, bestToBeat, counts, isSecondTry } = await loadHistory();
    const best = await bestToBeat(game, game.id, catalogue);
    const result = scale.result(game.record, 0, game.review?.players[0]);
    if (result === null) return;
    const mayBeBest = counts(game) && game.results[0] !== null && !(await isSecondTry(game));
    const isNew = Boolean(best && beats(result, best)) && mayBeBest;
    learn({ alone: { text: () => scale.resultText(result), isNew } });
    if (this.#ending.peek()?.game === game) this.#best.value = best;
  }

  #followBest(view: View) {
    const { game_number: number, rules, settings, phase } = view;
    const terms = JSON.stringify([playsAlone(view), phase === "playing", rules, settings]);
    // The rules may be changed for the next game while this one's result is shown.
    const holds = phase === "finished" || terms === this.#bestIsFor.terms;
    if (holds && number === this.#bestIsFor.number) return;
    this.#bestIsFor = { number, terms };
    this.#best.value = undefined;
    // Without its script there is no best to show, and the game goes on.
    this.#lookUpBest(view).catch(() => {});
  }

  async #lookUpBest(view: View) {
    if (view.phase !== "playing" || !playsAlone(view)) return;
    const asked = this.#bestIsFor;
    const { bestToBeat } = await loadHistory();
    const commitment = view.fairness.current?.commitment ?? "";
    const best = await bestToBeat(view, commitment, this.table.catalogue);
    if (asked === this.#bestIsFor) this.#best.value = best;
  }
}

function playsAlone({ players, you }: View) {
  return players.length === 1 && you.seats.length === 1;
}
