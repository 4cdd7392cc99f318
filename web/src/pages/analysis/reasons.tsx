/** Why the analysis page cannot use a value. */

import { scoringText } from "../../games/sheet/articles/scoring-words";
import { boxName } from "../../games/sheet/words";
import { cannotBe, rulesTitle } from "../../house-rules/words";
import { Bullets } from "../../ui/article";
import { eitherOf, formatList } from "../../ui/format";
import { type Setup, unplaced } from "./setup";
import { t } from "./texts";

/** Fewer numbers in a row are easier to read one by one. */
const SHORTEST_RUN = 4;

/** "It can be 0 or 5–30." The values must be rising. */
export function possibleText(values: number[]) {
  const runs: number[][] = [];
  for (const value of values) {
    if (runs.at(-1)?.at(-1) === value - 1) runs.at(-1)?.push(value);
    else runs.push([value]);
  }
  const each = runs.flatMap((run) =>
    run.length < SHORTEST_RUN ? run.map(String) : `${run[0]}–${run.at(-1)}`,
  );
  return t("possible", { values: eitherOf(each) });
}

export function SetAside({ setup }: { setup: Setup }) {
  const { name: rules, boxes } = setup.description;
  const [lacking, reasons]: string[][] = [[], []];
  for (const [name, points] of setup.short ? [] : unplaced(setup)) {
    const box = boxes.find((each) => each.name === name);
    const why = box && `${scoringText(box.scoring)} ${possibleText(box.possible_points)}`;
    if (why) reasons.push(cannotBe(boxName(name, rules), `${points}`, why));
    else lacking.push(`${boxName(name)} (${points})`);
  }
  const game = rulesTitle(setup.rules);
  if (lacking.length > 0) reasons.unshift(t("no_box", { game, boxes: formatList(lacking) }));
  return (
    <div role="status">
      {reasons.length > 0 && (
        <div class="notice set-aside">
          <p>{t("aside")}</p>
          <Bullets items={reasons} />
        </div>
      )}
    </div>
  );
}
