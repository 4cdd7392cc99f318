// Each move changes the table and returns true, or is illegal and changes nothing.

import { randomInt } from "node:crypto";
import { BOXES, total } from "./scoring.js";
import { Sheet, Table } from "./state.js";

export const PLAYERS = 4;
const DICE = 5;
const ROLLS = 3;
const OPEN = -1;

const isBelow = (value: unknown, limit: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value < limit;

export function newTable(): Table {
  const table = new Table({ version: 0, playing: false, turn: 0, rolls: 0 });
  table.dice.push(...Array(DICE).fill(1));
  for (let seat = 0; seat < PLAYERS; seat++) {
    const sheet = new Sheet({ total: 0 });
    sheet.boxes.push(...BOXES.map(() => OPEN));
    table.sheets.push(sheet);
  }
  return table;
}

export function start(table: Table): boolean {
  if (table.playing) return false;
  for (const sheet of table.sheets) {
    for (const box of BOXES.keys()) sheet.boxes[box] = OPEN;
    sheet.total = 0;
  }
  table.playing = true;
  return true;
}

/** `held` has a bit for each die that stays. */
export function roll(table: Table, held: unknown): boolean {
  if (!table.playing || table.rolls === ROLLS) return false;
  if (!isBelow(held, table.rolls === 0 ? 1 : 2 ** DICE - 1)) return false;
  for (let die = 0; die < DICE; die++) {
    if (!(held & (1 << die))) table.dice[die] = randomInt(1, 7);
  }
  table.rolls++;
  return true;
}

export function score(table: Table, box: unknown): boolean {
  const sheet = table.sheets[table.turn];
  if (table.rolls === 0 || !isBelow(box, BOXES.length) || sheet.boxes[box] !== OPEN) return false;
  sheet.boxes[box] = BOXES[box]([...table.dice]);
  sheet.total = total(sheet.boxes.map((points) => (points === OPEN ? 0 : points)));
  table.rolls = 0;
  table.turn = (table.turn + 1) % PLAYERS;
  table.playing = table.sheets[table.turn].boxes.includes(OPEN);
  return true;
}
