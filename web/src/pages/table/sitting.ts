/** All that follows a table for as long as its page is open. */

import { computed, effect, signal } from "@preact/signals";
import type { TablePart } from "../../coach/parts";
import { loadPart } from "../../games/registry";
import { t as formTexts } from "../../house-rules/form-texts";
import { houseRuleTexts, rulesTitle } from "../../house-rules/words";
import { followClashes } from "../../pad/clashes";
import { Pad } from "../../pad/pad";
import type { PadPart } from "../../pad/parts";
import { keepSending } from "../../pad/sending";
import { openedWithLastRules, takeFirstCommands } from "../../table/entering";
import { gameTitles } from "../../table/game-titles";
import { rememberedTables, rememberTable } from "../../table/memory";
import type { TableStore } from "../../table/store";
import { tell } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { AdviceFeed } from "./advice-feed";
import { followGames } from "./after-game";
import { Aims } from "./aims";
import { callAttention } from "./attention";
import { ChancesFeed } from "./chances";
import { Chat } from "./chat";
import { Guard } from "./guard";
import { Log } from "./log";
import { followRenamings } from "./renamings";
import { followStandIns } from "./stand-ins";
import { t } from "./texts";

export type Sitting = ReturnType<typeof attend>;

/** Empty until the first view has come, and the commands that the table was opened with are through. */
export function sitDown(table: TableStore, token: string) {
  const sitting = signal<Sitting | null>(null);
  const stopWaiting = effect(() => {
    if (table.connection.value === "online" && table.hasView) queueMicrotask(arrive);
  });
  table.signal.addEventListener("abort", stopWaiting);

  async function arrive() {
    stopWaiting();
    followRenamings(table);
    keepRemembered(table, token);
    gameTitles.write(Object.fromEntries(table.catalogue.map((it) => [it.name, rulesTitle(it)])));
    const attended = attend(table);
    for (const command of takeFirstCommands(table.code)) {
      if (!(await table.command(command))) break;
    }
    sitting.value = attended;
    if (openedWithLastRules.delete(table.code)) {
      const rules = houseRuleTexts(table.rules, table.view.settings).join(" · ");
      if (rules) toast(formTexts("remembered.used", { rules }));
    }
    callAttention(table);
    table.sender.resume();
    keepSending(table);
    followClashes(table);
  }
  return sitting;
}

function attend(table: TableStore) {
  const game = followFamily(table);
  const keeper = followGames(table);
  const pad = computed(() => {
    const [{ part }, view] = [game.value, table.gameView];
    const isInUse =
      part && "PadBoard" in part && view?.dice_source === "real" && view.phase === "playing";
    return isInUse ? { part, now: new Pad(view, part, table.rules) } : null;
  });
  return {
    table,
    game,
    pad,
    /** With the entries that still wait on this phone. */
    get view() {
      return pad.value?.now.view ?? table.view;
    },
    keeper,
    aims: new Aims(table, keeper),
    chances: new ChancesFeed(table),
    advice: new AdviceFeed(table),
    guard: new Guard(table, () => game.value.part),
    standIns: followStandIns(table),
    log: new Log(table),
    chat: new Chat(table),
  };
}

/** Fetches the board as soon as the game is chosen, while there is a network. */
function followFamily(table: TableStore) {
  const game = signal<{ name: string; part?: TablePart | PadPart; isLost?: boolean }>({ name: "" });
  table.follow(async ({ view: { family, dice_source: source } }) => {
    const name = `${family} ${source}`;
    if (name === game.peek().name) return;
    game.value = { name };
    const part = await loadPart(family, source === "real" ? "pad" : "table").catch(() => undefined);
    if (name === game.peek().name) game.value = { name, part, isLost: !part };
  });
  return game;
}

/** Keeps the device's memory of the table up to date, and tells a returning host who has the role. */
function keepRemembered(table: TableStore, token: string) {
  let remembered = "";
  let wasHost = rememberedTables().some((each) => each.token === token && each.isHost);
  table.follow(({ view, entries }) => {
    const {
      code,
      name,
      kept: isKept,
      leisurely: isLeisurely,
      rules,
      phase,
      players,
      you,
      host,
    } = view;
    if (wasHost && !you.host && !entries.some(({ kind }) => kind === "host_changed")) {
      tell(t("new_host"), t("new_host.about", { name: host?.name ?? "" }));
    }
    wasHost = you.host;
    const names = players.map((player) => player.name);
    const summary = {
      code,
      token,
      name,
      rules,
      phase,
      names,
      isHost: you.host,
      isKept,
      isLeisurely,
      day: view.day,
      challenge: view.challenge,
    };
    if (JSON.stringify(summary) !== remembered) rememberTable(summary);
    remembered = JSON.stringify(summary);
  });
}
