/** The board of 10 000: the standings and the turn. It holds no rules. */

import { h, refill } from "../../core/dom.js";
import { formatNumber } from "../../core/i18n.js";
import { useStyles } from "../../core/styles.js";
import { t } from "./board-texts.js";
import { createChooser } from "./chooser.js";
import { standings } from "./standings.js";
import { t as words } from "./words.js";

/** @import { Board, Table, View } from "../../table/interface.js" */

useStyles(import.meta.url, "board.css");

/**
 * @param {Table} table
 * @returns {Board}
 */
export function createBoard(table) {
  let shownRoll = "";
  const chooser = createChooser({
    onMove: (move) => table.play(move),
    onPick(places) {
      table.gesture(places);
      reportPicked();
    },
  });
  const paper = h("section", { class: "race paper", tabindex: 0, "aria-label": t("scores") });
  const element = h("div", { class: "race-board" }, paper, table.slots.advice, chooser.element);

  function reportPicked() {
    if (table.view.legal.length > 0) table.emit("picked", chooser.pickedMove());
  }

  table.on("gesture", ({ picked }) => {
    chooser.follow(picked);
    reportPicked();
  });
  table.on("suggest", chooser.suggest);
  table.on("pick", chooser.take);

  return {
    element,

    draw(view, entries) {
      const { game } = view;
      const roll = JSON.stringify([game.scores, game.current]);
      const isNew = roll !== shownRoll;
      shownRoll = roll;
      chooser.show(situation(view), {
        pick: isNew ? ((game.current ?? game.previous)?.banked ?? "") : undefined,
        justRolled: isNew && entries.some((entry) => entry.kind === "thrown"),
      });
      refill(paper, [game, view.players, view.settings], () => race(view));
      queueMicrotask(reportPicked);
    },

    key({ key }) {
      if (key.toLowerCase() === "r") chooser.roll();
      else if (key.toLowerCase() === "b") chooser.bank();
      else if (/^[1-6]$/.test(key)) chooser.toggle(Number(key) - 1);
      else return false;
      return true;
    },

    keys: () => [
      ["R", t("key.roll")],
      ["B", t("key.bank")],
      [`1–${table.view.game.dice_count}`, t("key.pick")],
    ],
  };
}

/**
 * Until the next roll, the dice lie as the last turn left them.
 * @param {View} view
 * @returns {import("./chooser.js").Situation}
 */
function situation(view) {
  const { game, players, turn, you } = view;
  const shown = game.current ?? game.previous;
  const ended = game.current || !shown ? null : shown.banked ? "banked" : "bust";
  const name = players[shown?.seat]?.name;
  return {
    heading: ended ? t(ended === "bust" ? "went_bust" : "banked", { name }) : t("this_turn"),
    points: shown?.points ?? 0,
    faces: shown?.faces ?? Array(game.dice_count).fill(0),
    aside: shown?.set_aside ?? [],
    choices: game.choices,
    leastToBank: game.least_to_bank,
    isOpening: game.is_opening,
    mayMove: you.seats.includes(turn ?? -1),
    ended,
    isOver: turn === null,
    earlierBust: ownBust(view),
    note: game.rules_change_waits ? t("hint.rules_wait") : undefined,
  };
}

/**
 * The bust that ended this device's latest turn, once another player has taken the dice. A computer
 * does so within a second, so it stays until someone here rolls again.
 * @param {View} view
 */
function ownBust({ game: { current, previous, scores }, players, you }) {
  if (!previous || you.seats.includes((current ?? previous).seat)) return undefined;
  /** @param {number} seat */
  const turnsAgo = (seat) => (previous.seat - seat + players.length) % players.length;
  const [seat] = [...you.seats].sort((one, other) => turnsAgo(one) - turnsAgo(other));
  const bust = scores[seat]?.bust;
  if (!bust) return undefined;
  const values = { name: players[seat].name, points: formatNumber(bust.points) };
  return { text: words(bust.points ? "log.bust_losing" : "log.bust", values), faces: bust.faces };
}

/** @param {View} view */
function race({ game, players, settings }) {
  /** @type {{ total: number, turns: number, last_turn: number }[]} */
  const scores = game.scores;
  const rows = scores.map(({ total, turns, last_turn }, seat) => ({
    name: players[seat].name,
    total,
    last: turns > 0 ? last_turn : null,
    atStake: game.current?.seat === seat ? game.current.points : 0,
  }));
  const target = formatNumber(game.target);
  const goal = game.last_round
    ? t("last_round", { total: formatNumber(Math.max(...scores.map(({ total }) => total))) })
    : t(`target.${rows.length > 1 ? settings.ending : "alone"}`, { target });
  const mostTurns = Math.max(...scores.map(({ turns }) => turns));
  const round = game.turn === null ? mostTurns : scores[game.turn].turns + 1;
  return [
    h(
      "p",
      { class: ["race-heading", game.last_round && "last-round"] },
      h("span", null, goal),
      " ",
      h("span", null, t("round", { round })),
    ),
    standings(rows, game.target, game.turn),
  ];
}
