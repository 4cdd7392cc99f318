/** The aim in the link: aim=win&opponent1.open=chance+yatzy&opponent1.upper=63&opponent1.total=220 */

import { prefixOf, sheetParts } from "../../games/sheet/coach/position-link";
import type { Problem } from "../../house-rules/link";
import { cannotBe, shortened } from "../../house-rules/words";
import { eitherOf } from "../../ui/format";
import { t } from "./aim-texts";
import { sheetName } from "./faults";
import { type Parts, readList, readNumber } from "./link-parts";
import { AIMS, MOST_OPPONENTS, opponentSheets, ownSheet, type Setup } from "./setup";
import type { Entered } from "./short-sheet";

const OWN_FIELDS = ["open", "upper", "total", "yatzy_scored"];
const SHEET_KEYS = [
  OWN_FIELDS,
  ...Array.from({ length: MOST_OPPONENTS }, (_, place) =>
    [...OWN_FIELDS, "saved_rolls"].map((field) => prefixOf(place + 1) + field),
  ),
];
const TRUTHS = ["true", "false"];

type Aimed = Pick<Setup, "aim" | "target" | "short" | "opponents">;

export function isAimKey(key: string) {
  return ["aim", "target", ...OWN_FIELDS].includes(key) || key.startsWith("opponent");
}

export function readAim(parts: Parts, rules: Setup["description"], problems: Problem[]): Aimed {
  for (const key of parts.keys()) {
    if (key.startsWith("opponent") && !SHEET_KEYS.flat().includes(key)) {
      problems.push(() => t("link.no_opponent", { name: shortened(key), most: MOST_OPPONENTS }));
    }
  }
  const [short, ...others] = SHEET_KEYS.map((keys, whose) =>
    keys.some((key) => parts.has(key)) ? readSheet(parts, whose, rules, problems) : undefined,
  );
  const opponents = others.filter((each) => each !== undefined);
  const target = readNumber(parts.get("target"), () => t("target"), problems);
  const written = parts.get("aim");
  const named = AIMS.find((each) => each === written?.toLowerCase());
  if (written && !named) problems.push(() => cannotBe(t("aim"), written, oneOf(AIMS)));
  const aim = named ?? (opponents.length > 0 ? "win" : target === undefined ? "points" : "target");
  return { aim, target, short, opponents: opponents.length > 0 ? opponents : [{}] };
}

export function aimParts(setup: Setup) {
  const { aim, target, short, opponents, description } = setup;
  const count = description.boxes.length;
  const isUntouched = JSON.stringify(opponents) === "[{}]";
  const others = aim === "win" || !isUntouched ? opponentSheets(setup) : [];
  const isAimed = aim !== "points" || target !== undefined || others.length > 0;
  return Object.assign(
    short ? sheetParts(ownSheet(setup), 0, count) : {},
    isAimed && { aim },
    target !== undefined && { target },
    ...others.map((sheet, place) => sheetParts(sheet, place + 1, count)),
  );
}

function readSheet(parts: Parts, whose: number, rules: Setup["description"], problems: Problem[]) {
  const part = (field: string) => parts.get(prefixOf(whose) + field)?.toLowerCase();
  const own: Problem[] = [];
  const number = (field: "upper" | "total" | "saved_rolls") =>
    readNumber(part(field), () => t(field), own);
  const scored = part("yatzy_scored") ?? "false";
  if (!TRUTHS.includes(scored)) own.push(() => cannotBe(t("yatzy_scored"), scored, oneOf(TRUTHS)));
  const sheet: Entered = {
    open: readOpen(part("open"), rules, own),
    upper: number("upper"),
    total: number("total"),
    yatzy_scored: scored === "true",
    saved_rolls: whose > 0 ? number("saved_rolls") : 0,
  };
  problems.push(...own.map((problem) => () => `${sheetName(whose)}: ${problem()}`));
  return sheet;
}

function readOpen(text: string | undefined, { boxes }: Setup["description"], problems: Problem[]) {
  const names = boxes.map(({ name }) => name);
  if (text === undefined) return undefined;
  const listed = text === "all" ? names : text === "none" ? [] : readList(text);
  for (const name of listed.filter((each) => !names.includes(each))) {
    problems.push(() => t("link.no_box", { name: shortened(name) }));
  }
  return names.filter((name) => listed.includes(name));
}

function oneOf(values: readonly string[]) {
  return t("link.one_of", { values: eitherOf([...values]) });
}
