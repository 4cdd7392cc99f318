/** A position's own link. It has the parts of the analysis page's, and is read more strictly. */

import { ApiError, api } from "../../api/http";
import type { Puzzle, PuzzlePart } from "../../coach/parts";
import { hasPart, loadPart } from "../../games/registry";
import { linkedSettings, partsOf, queryOf } from "../../house-rules/link";
import type { WordedRules } from "../../house-rules/worded";
import type { Showing } from "./showing";

/** What a chat takes for a part of the link, when that ends a sentence or stands in brackets. */
const SENTENCE_END = /[\s.,;:!?…)\]>"'»”’]+$/;

/** The game comes last, so that a link that is cut short is no other position, but none. */
export function queryOfPuzzle(puzzle: Puzzle, rules: WordedRules, part: PuzzlePart) {
  const settings = linkedSettings(rules, puzzle.position.settings ?? {});
  return queryOf({ ...settings, ...part.linkParts(puzzle), rules: rules.name });
}

/** Null for an address that is not meant to hold a position. */
export function linkedParts(query: URLSearchParams) {
  const parts = partsOf(query);
  parts.delete("habit");
  // Alone, `player` is a name on a shared phone. In a position of 10 000, it is a seat.
  if ([...parts.keys()].every((key) => key === "player")) return null;
  const rules = parts.get("rules");
  return rules ? parts.set("rules", rules.replace(SENTENCE_END, "")) : parts;
}

/** Null if any of it makes no sense: with a part left out, it would have another answer. */
export async function showingOfLink(
  parts: Map<string, string>,
  catalogue: WordedRules[],
  timeoutMs?: number,
): Promise<Showing | null> {
  const rules = catalogue.find(({ name }) => name === parts.get("rules")?.toLowerCase());
  if (!rules || !hasPart(rules.family, "review")) return null;
  const isSetting = (key: string) => rules.settings.some(({ name }) => name === key);
  const settings = Object.fromEntries([...parts].filter(([key]) => isSetting(key)));
  const others = [...parts].filter(([key]) => key !== "rules" && !isSetting(key));
  const { puzzles } = await loadPart(rules.family, "review");
  const position = puzzles.linkedPosition(new Map(others));
  if (!position) return null;
  try {
    const body = { ...position, rules: rules.name, settings };
    return { puzzle: await api<Puzzle>("/puzzle", { body, timeoutMs }) };
  } catch (error) {
    if (error instanceof ApiError && [413, 422].includes(error.status)) return null;
    throw error;
  }
}
