// The boxes of Scandinavian Yatzy, in the order of the sheet.

type Box = (dice: number[]) => number;

const FACES = [1, 2, 3, 4, 5, 6];
const BONUS = 50;
const NEEDED_FOR_BONUS = 63;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const count = (dice: number[], face: number) => dice.filter((die) => die === face).length;

/** The faces that show at least so many times, highest first. */
const repeated = (dice: number[], times: number) =>
  FACES.filter((face) => count(dice, face) >= times).reverse();

const upper = (face: number) => (dice: number[]) => face * count(dice, face);
const alike = (times: number) => (dice: number[]) => times * (repeated(dice, times)[0] ?? 0);
const straight = (faces: number[]) => (dice: number[]) =>
  faces.every((face) => dice.includes(face)) ? sum(faces) : 0;

const twoPairs: Box = (dice) => {
  const pairs = repeated(dice, 2);
  return pairs.length === 2 ? 2 * sum(pairs) : 0;
};
const fullHouse: Box = (dice) => (twoPairs(dice) && alike(3)(dice) ? sum(dice) : 0);
const yatzy: Box = (dice) => (alike(5)(dice) ? 50 : 0);

export const BOXES: Box[] = [
  ...FACES.map(upper),
  alike(2),
  twoPairs,
  alike(3),
  alike(4),
  straight([1, 2, 3, 4, 5]),
  straight([2, 3, 4, 5, 6]),
  fullHouse,
  sum,
  yatzy,
];

export function total(points: number[]): number {
  return sum(points) + (sum(points.slice(0, FACES.length)) >= NEEDED_FOR_BONUS ? BONUS : 0);
}
