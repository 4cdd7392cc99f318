/** A position of 10 000 as a link: ?rules=ten-thousand&roll=1155&turn_points=200&totals=0+1500&player=2 */

import type { Api } from "../../api/types";
import { RACE_KEYS, raceParts } from "../../games/ten-thousand/coach/position-link";
import { describeLinked, linkedSettings, partsOf, queryOf } from "../../house-rules/link";
import type { WordedRules } from "../../house-rules/worded";
import { cannotBe } from "../../house-rules/words";
import { isNumber, readFaces, readList, readNumber } from "./link-parts";
import { possibleText } from "./reasons";
import { t } from "./texts";

export type Race = {
  rules: WordedRules;
  description: Api["TenThousandDescription"];
  faces: number[];
  turnPoints?: number;
  /** None for a turn on its own. */
  totals: (number | undefined)[];
  seat: number;
  /** These two count only under a penalty for busts. */
  busts: number;
  opened: boolean;
};

export const POSSIBLE_BUSTS = [0, 1, 2];

const OWN_KEYS = ["rules", ...RACE_KEYS];

export async function readLink(link: URLSearchParams, rules: WordedRules) {
  const parts = partsOf(link);
  const settings = [...parts].filter(([key]) => !OWN_KEYS.includes(key));
  const { description, problems } = await describeLinked<Race["description"]>(rules, settings);
  const faces = readFaces(parts.get("roll"), description.dice_count, problems);
  const turnPoints = readNumber(parts.get("turn_points"), () => t("race.turn_points"), problems);

  const [written, most] = [parts.get("totals") ?? "", rules.players.max];
  const listed = readList(written);
  const areTotals = listed.length <= most && listed.every(isNumber);
  if (!areTotals) {
    problems.push(() => cannotBe(t("race.totals"), written, t("race.totals_only", { most })));
  }
  const totals = areTotals ? listed.map(Number) : [];
  const numbers = totals.map((_, seat) => seat + 1);
  const player = parts.get("player") ?? "1";
  const seat = numbers.indexOf(Number(player));
  if (seat < 0 && totals.length > 0) {
    problems.push(() => cannotBe(t("race.to_move"), player, possibleText(numbers)));
  }
  const busts = parts.get("busts") ?? "0";
  const areBusts = POSSIBLE_BUSTS.includes(Number(busts));
  if (!areBusts) {
    problems.push(() => cannotBe(t("race.busts"), busts, possibleText(POSSIBLE_BUSTS)));
  }
  const race: Race = {
    ...{ rules, description, faces, turnPoints, totals },
    seat: Math.max(seat, 0),
    busts: areBusts ? Number(busts) : 0,
    opened: /^(true|yes|1)$/i.test(parts.get("opened") ?? ""),
  };
  return { race, problems };
}

/** Whether a total of 0 leaves it unsaid if the player to move has opened. */
export function mayBeBackAtZero({ description: { settings }, totals, seat }: Race) {
  return Boolean(settings.bust_penalty && settings.opening) && seat in totals && !totals[seat];
}

/** What a position and a link both say of the penalty. */
export function penaltyParts(race: Race) {
  const { description, busts, opened } = race;
  return {
    ...(description.settings.bust_penalty && busts ? { busts } : {}),
    ...(mayBeBackAtZero(race) && opened && { opened }),
  };
}

export function linkOf(race: Race) {
  const { rules, description, faces, turnPoints, totals, seat } = race;
  return queryOf({
    rules: rules.name,
    ...linkedSettings(rules, description.settings),
    ...raceParts({
      ...{ dice: faces.join(""), turn_points: turnPoints, seat },
      totals: totals.map((each) => each ?? 0),
      ...penaltyParts(race),
    }),
  });
}
