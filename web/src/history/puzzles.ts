/** How this device has done at the engine's practice positions, and the grade that suits it. */

import { stored } from "../ui/storage";

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

type Tally = { tried: number; right: number };
type Puzzles = { level: number; tally: Record<Grade, Tally> };

const LEVELS_A_GRADE = 4;
const TOP_LEVEL = GRADES.length * LEVELS_A_GRADE - 1;
// One up and two down settles where two tries in three are right.
const LEVELS_LOST = 2;
const MOST_TRIES = 10_000_000;

const kept = stored<object>("puzzles", 1, {});

function whole(claimed: unknown, most: number) {
  const isSound = typeof claimed === "number" && Number.isInteger(claimed) && claimed >= 0;
  return isSound && claimed <= most ? claimed : 0;
}

function byGrade(tallyOf: (grade: Grade) => Tally) {
  return { easy: tallyOf("easy"), medium: tallyOf("medium"), hard: tallyOf("hard") };
}

/** Whatever makes no sense counts as nothing. */
function sound(claimed: unknown): Puzzles {
  const given = claimed as Partial<Puzzles> | null | undefined;
  const tally = byGrade((grade) => {
    const tried = whole(given?.tally?.[grade]?.tried, MOST_TRIES);
    return { tried, right: whole(given?.tally?.[grade]?.right, tried) };
  });
  return { level: whole(given?.level, TOP_LEVEL), tally };
}

function triesOf({ tally }: Puzzles) {
  return GRADES.reduce((sum, grade) => sum + tally[grade].tried, 0);
}

export function tallyOf(grade: Grade) {
  return sound(kept.value).tally[grade];
}

export function suitableGrade(): Grade {
  return GRADES[Math.floor(sound(kept.value).level / LEVELS_A_GRADE)] ?? "easy";
}

/** Solving an easier position than one's own proves nothing, and nor does missing a harder one. */
export function notePuzzle(grade: Grade, isRight: boolean) {
  const { level, tally } = sound(kept.read());
  const harder = GRADES.indexOf(grade) - GRADES.indexOf(suitableGrade());
  const step = isRight ? Number(harder >= 0) : harder <= 0 ? -LEVELS_LOST : 0;
  tally[grade] = { tried: tally[grade].tried + 1, right: tally[grade].right + Number(isRight) };
  kept.write({ level: Math.max(0, Math.min(TOP_LEVEL, level + step)), tally });
}

export const carriedPuzzles = {
  read: (): unknown => sound(kept.read()),
  /** A file may hold this device's own tries, so the longer tally is taken, and not the sum. */
  merge(claimed: unknown) {
    const [own, other] = [sound(kept.read()), sound(claimed)];
    const tally = byGrade(
      (it) => (other.tally[it].tried > own.tally[it].tried ? other : own).tally[it],
    );
    kept.write({ level: (triesOf(other) > triesOf(own) ? other : own).level, tally });
  },
};
