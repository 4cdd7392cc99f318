/** The guard: a private "are you sure?" before a wasteful move. Its verdicts follow each view. */

import { signal } from "@preact/signals";
import type { Api, Player } from "../../api/types";
import type { TablePart } from "../../coach/parts";
import type { Guard as Check } from "../../table/sender";
import type { TableStore } from "../../table/store";
import { ownPlayerOnTurn } from "../../table/turn";
import { Field, Toggle } from "../../ui/controls";
import { ask, type Question } from "../../ui/dialog";
import { stored } from "../../ui/storage";
import { toast } from "../../ui/toast";
import { hasChoice, levelOnTurn, positionOf } from "./advice-feed";
import { t } from "./advice-texts";

/** With no verdicts by then, the guard is out until some come. */
const PATIENCE_MS = 1000;
const MOST_MUTED = 40;

/** "CODE/name": muting is one player's choice at one table. */
const mutedSeats = stored<string[]>("muted-guards", 1, []);

export function moveMuting(code: string, oldName: string, name: string) {
  const [from, to] = [`${code}/${oldName}`, `${code}/${name}`];
  mutedSeats.write(mutedSeats.read().flatMap((key) => (key === to ? [] : key === from ? to : key)));
}

export class Guard {
  #isOut = signal(false);
  #questions: Api["GuardMessage"]["questions"] = null;
  #position = "";
  #waiting: (() => void)[] = [];
  #timer = 0;
  /** The player has been asked in this outage, and has chosen to go on. */
  #playsUnguarded = false;

  constructor(
    private readonly table: TableStore,
    private readonly part: () => TablePart | undefined,
  ) {
    table.sender.guard = this.#check;
    table.follow(({ view }) => {
      if (positionOf(view) === this.#position) return;
      this.#position = positionOf(view);
      this.#questions = null;
      this.#settle(this.#isOut.peek());
      const isAwaited = hasChoice(view) && levelOnTurn(view) > 0;
      if (isAwaited) this.#timer = setTimeout(() => this.#settle(true), PATIENCE_MS);
    });
    const stop = table.verdicts.subscribe((verdicts) => {
      if (verdicts?.version !== table.view.version) return;
      this.#questions = verdicts.questions ?? this.#questions;
      this.#settle(!this.#questions);
    });
    table.signal.addEventListener("abort", stop);
  }

  /** For the top bar. */
  get caution() {
    return this.#isOut.value && this.#guarded ? t("out") : null;
  }

  /** For the menu, where someone at this device has a guard. */
  get muting() {
    const { you, players } = this.table.view;
    const own = you.seats.map((seat) => players[seat]).filter((it) => it.advice_level > 0);
    if (own.length === 0 || !this.part()?.guardQuestion) return null;
    const isMuted = own.some((player) => this.#isMuted(player));
    const toggle = () => {
      this.#mute(own, !isMuted);
      toast(t(isMuted ? "guard.unmuted" : "guard.muted"));
    };
    return { label: t(isMuted ? "guard.unmute" : "guard.mute"), toggle };
  }

  /** The player on turn, if the guard watches this move. */
  get #guarded() {
    const { view } = this.table;
    const player = ownPlayerOnTurn(view);
    const applies = hasChoice(view) && player?.advice_level && this.part()?.guardQuestion;
    return applies && !this.#isMuted(player) ? player : null;
  }

  #check: Check = async (move, stale, boardsQuestion) => {
    const player = this.#guarded;
    if (!player) return "silent";
    if (!this.#isOut.peek() && !this.#questions) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    if (stale.aborted) return "cancelled";
    const question = this.#questions
      ? this.#questionOn(move, player)
      : this.#outage(boardsQuestion);
    if (!question) return "silent";
    if (!(await ask(question, stale))) return "cancelled";
    this.#playsUnguarded = this.#isOut.peek();
    return "confirmed";
  };

  #questionOn(move: string, player: Player) {
    const verdict = this.#questions?.[move];
    const view = this.table.gameView;
    const question = verdict && view && this.part()?.guardQuestion?.(verdict, view);
    const Muting = () => (
      <Field inline label={t("guard.mute_here")}>
        <Toggle value={this.#isMuted(player)} onChange={(on) => this.#mute([player], on)} />
      </Field>
    );
    return question && { ...question, body: [question.body, <Muting />] };
  }

  /** A move gets one question at most, so the board's own takes this one in. */
  #outage(boards?: Question) {
    const body = [boards && <p>{boards.body}</p>, <p>{t("out.about")}</p>];
    return !this.#playsUnguarded && { title: t("out"), yes: t("out.anyway"), ...boards, body };
  }

  #settle(isOut: boolean) {
    clearTimeout(this.#timer);
    for (const resume of this.#waiting.splice(0)) resume();
    this.#isOut.value = isOut;
    this.#playsUnguarded &&= isOut;
  }

  #isMuted({ name }: Player) {
    return mutedSeats.value.includes(`${this.table.code}/${name}`);
  }

  #mute(players: Player[], isMuted: boolean) {
    const keys = players.map(({ name }) => `${this.table.code}/${name}`);
    const others = mutedSeats.read().filter((key) => !keys.includes(key));
    mutedSeats.write([...others, ...(isMuted ? keys : [])].slice(-MOST_MUTED));
  }
}
