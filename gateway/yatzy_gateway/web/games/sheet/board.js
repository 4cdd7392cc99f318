/** The board of every sheet game: the paper, the dice and the roll button. It holds no rules. */

import { h } from "../../core/dom.js";
import { useStyles } from "../../core/styles.js";
import { createDiceTray } from "../../dice/tray.js";
import { t } from "./board-texts.js";
import { Hand } from "./hand.js";
import { createPaper } from "./paper.js";
import { createRollButton, savedRolls } from "./roll-button.js";
import { boxName } from "./words.js";

useStyles(import.meta.url, "board.css");

/** With more boxes than this, the dice and the button share a line on a phone. */
const MOST_BOXES_ON_SHORT_SHEET = 15;

/**
 * @param {import("../../table/interface.js").Table} table
 * @returns {import("../../table/interface.js").Board}
 */
export function createBoard(table) {
  const hand = new Hand(table.view.game.dice_count);
  /** @type {string | null} */
  let suggestion = null;

  const paper = createPaper({ onPick: enter });
  const tray = createDiceTray({ onTap: tap });
  const roll = createRollButton(() => table.play(hand.move));
  const hint = h("p", { class: "turn-hint" });
  const controls = h("div", { class: "sheet-controls" }, tray.element, roll.element, hint);
  const element = h(
    "div",
    { class: ["sheet-board", table.view.game.boxes.length > MOST_BOXES_ON_SHORT_SHEET && "long"] },
    paper.element,
    table.slots.advice,
    controls,
  );

  const myTurn = () => table.view.you.seats.includes(table.view.turn ?? -1);
  const mayHold = () => table.view.legal.includes("hold none");

  table.on("gesture", ({ picked }) => {
    hand.picked = hand.faces.map((_, die) => picked.includes(die));
    drawDice();
    if (mayHold()) reportPicked();
  });
  table.on("presence", repeatGesture);
  table.on("suggest", (move) => {
    suggestion = move;
    drawDice();
    drawPaper();
  });
  table.on("pick", (move) => {
    if (!move.startsWith("hold") || !mayHold()) return;
    hand.picked = hand.diceOf(move);
    sharePicked();
  });

  /** @param {number} place */
  function tap(place) {
    hand.toggle(place);
    sharePicked();
  }

  function sharePicked() {
    drawDice();
    table.gesture(hand.pickedIndices);
    reportPicked();
  }

  /** A gesture lasts for one version, and whoever has just come or come back has not seen it. */
  function repeatGesture() {
    const differs = String(hand.picked) !== String(table.view.game.held);
    if (mayHold() && differs) table.gesture(hand.pickedIndices);
  }

  function reportPicked() {
    table.emit("picked", table.view.legal.includes(hand.move) ? hand.move : null);
  }

  /** @param {string} box */
  async function enter(box) {
    const byKeyboard = paper.element.querySelector(":focus-visible");
    const made = await table.play(`score ${box}`, strikeQuestion(table.view, box));
    if (made && byKeyboard) roll.element.focus();
  }

  /** @param {boolean} [justRolled] */
  function drawDice(justRolled = false) {
    const { game, legal } = table.view;
    const rolled = hand.faces.length > 0;
    const suggested = hand.diceOf(suggestion ?? "");
    tray.draw(
      hand.order.map((die) => ({
        // Until the next roll, the dice lie as the last player left them.
        face: (rolled ? hand.faces : game.last_entry?.faces)?.[die] ?? (die % 6) + 1,
        faded: !rolled,
        held: Boolean(hand.picked[die]) && game.rolls_left > 0,
        suggested: suggested[die],
        tappable: mayHold(),
        tumbles: justRolled && !game.held[die],
      })),
    );
    roll.draw(game, myTurn(), legal.includes(hand.move));
    hint.textContent = myTurn() && rolled ? t(mayHold() ? "hint.hold" : "hint.enter") : "";
  }

  function drawPaper() {
    const { game, players, rules, turn, you, legal } = table.view;
    const { boxes, upper_boxes, has_extra, round, sheets } = game;
    const mayEnter = legal.some((move) => move.startsWith("score"));
    paper.draw({
      game: { boxes, upper_boxes, has_extra, round, sheets },
      names: players.map((player) => player.name),
      rules,
      active: turn,
      own: turn === null || myTurn() ? null : you.seats[0],
      previews: mayEnter ? game.previews : {},
      extraPreview: mayEnter ? game.extra_preview : 0,
      suggested: suggestion?.match(/^score (.+)/)?.[1],
      marked: turn === null ? null : game.last_entry,
    });
  }

  /** @param {number} step */
  function focusBox(step) {
    const boxes = [...paper.element.querySelectorAll("button")];
    const at = boxes.findIndex((box) => box.matches(":focus"));
    boxes.at(at < 0 && step < 0 ? -1 : (at + step) % boxes.length)?.focus();
  }

  return {
    element,

    draw(view, entries) {
      const changed = hand.follow(view.game);
      const justRolled = changed && entries.some((entry) => entry.kind === "rolled");
      suggestion = null;
      controls.hidden = view.phase !== "playing";
      drawDice(justRolled);
      drawPaper();
      if (mayHold()) queueMicrotask(reportPicked);
      repeatGesture();
    },

    badge({ game, phase }, seat) {
      const count = game.sheets[seat].saved_rolls;
      return phase === "playing" && count > 0 && savedRolls(count);
    },

    key({ key }) {
      const place = Number(key) - 1;
      if (key.toLowerCase() === "r") roll.press();
      else if (place in hand.order && mayHold()) tap(place);
      else if (key === "ArrowDown" && myTurn()) focusBox(1);
      else if (key === "ArrowUp" && myTurn()) focusBox(-1);
      else return false;
      return true;
    },

    keys: () => [
      ["R", t("key.roll")],
      [`1–${hand.order.length}`, t("key.hold")],
      ["↑ ↓", t("key.box")],
      ["Enter", t("key.enter")],
    ],
  };
}

/**
 * Asked before a box is struck out while another would score.
 * @param {import("../../table/interface.js").View} view
 * @param {string} box
 */
function strikeQuestion({ game, rules }, box) {
  /** @type {[string, number][]} */
  const offers = Object.entries(game.previews);
  const [other, points] = offers.reduce((best, offer) => (offer[1] > best[1] ? offer : best));
  if (game.previews[box] > 0 || points === 0) return undefined;
  return {
    title: t("strike.title", { box: boxName(box, rules) }),
    body: t("strike.body", { other: boxName(other, rules), points }),
    yes: t("strike.yes"),
  };
}
