/** What the advice panel shows in a sheet game, at levels 2, 3 and 4. */

import type { ComponentChildren } from "preact";
import type { Api } from "../../../api/types";
import { markedChance } from "../../../coach/chance";
import type { Advised, Picking } from "../../../coach/parts";
import { Bullets, FigureTable } from "../../../ui/article";
import { DiceRow } from "../../../ui/dice";
import { formatList, formatNumber } from "../../../ui/format";
import { language } from "../../../ui/i18n";
import { readMove } from "../notation";
import { boxName, words } from "../words";
import { AimedPlay, chanceHeading, chanceOf } from "./aimed-play";
import { MoveLabel, moveText } from "./moves";
import { costOf, EveryMove, finalScore, whyBest } from "./perfect-play";
import { t } from "./texts";

type Level = "CandidatesAdvice" | "BestChoiceAdvice" | "PerfectAdvice" | "AimedAdvice";
type At<Own extends Level = Level> = Advised<Api["SheetView"], Api[Own]>;

export function Advice({ advice, ...rest }: At & Picking) {
  if ("disagreement" in advice) return <ForAnAim advice={advice} {...rest} />;
  if ("moves" in advice) return <PerfectPlay advice={advice} {...rest} />;
  if ("best" in advice) return <BestChoice advice={advice} {...rest} />;
  const items = candidates(advice, rest.view.rules).map(({ name, expectation }) => [
    <span>{name}</span>,
    " ",
    <strong>{formatNumber(expectation, 2)}</strong>,
  ]);
  return (
    <div class="candidates">
      <p class="hint">{t("candidates")}</p>
      <Bullets items={items} />
    </div>
  );
}

export function suggestion({ advice }: At) {
  return "moves" in advice ? advice.best : "best" in advice ? advice.best.move : null;
}

export function spokenAdvice(advised: At) {
  const { advice, view } = advised;
  const said =
    "candidates" in advice
      ? formatList(candidates(advice, view.rules).map(({ name }) => name))
      : moveText(suggestion(advised) ?? "", wordingOf(view));
  return t("spoken", { advice: said });
}

function wordingOf({ rules, game }: At["view"]) {
  return { rules, previews: game.previews };
}

/** In the order of the names that this page prints, which differ between the sheets. */
function candidates(advice: Api["CandidatesAdvice"], rules: string) {
  return advice.candidates
    .map(({ box, expectation }) => ({ name: boxName(box, rules), expectation }))
    .sort((a, b) => a.name.localeCompare(b.name, language()));
}

function BestChoice(props: At<"BestChoiceAdvice"> & Picking) {
  const { advice, view } = props;
  const { box, hold, move } = advice.best;
  const [caption, value] = hold
    ? [t("play_for"), boxName(box, view.rules)]
    : [t("gives"), words("points", { count: view.game.previews[box] })];
  const rows = advice.boxes.map((row) => [
    boxName(row.box, view.rules),
    row.hold && row.hold !== "none" ? (
      <DiceRow dice={row.hold} />
    ) : (
      t(row.hold ? "no_dice" : "as_they_lie")
    ),
    formatNumber(row.expectation, 2),
    formatNumber(row.with_bonus, 2),
  ]);
  const headings = [t("box"), t("hold"), t("expectation"), t("with_bonus")];
  return (
    <>
      <Headline {...props} move={move} caption={caption} value={value} />
      <p class="advice-measure">{t("one_box")}</p>
      <FigureTable label={t("every_box")} headings={headings} rows={rows} />
    </>
  );
}

function PerfectPlay(props: At<"PerfectAdvice"> & Picking) {
  const { advice, view, picked } = props;
  const { best, moves } = advice;
  return (
    <>
      <Headline
        {...props}
        move={best}
        caption={t("final_score.short")}
        value={finalScore(advice, best)}
      />
      <PickedValue moves={moves} picked={picked}>
        {(move) => [finalScore(advice, move), " ", <strong>({costOf(advice, move)})</strong>]}
      </PickedValue>
      <p class="advice-line">{whyBest(advice, wordingOf(view), view.game)}</p>
      <EveryMove advice={advice} {...wordingOf(view)} marked={picked} />
    </>
  );
}

function ForAnAim(props: At<"AimedAdvice"> & Picking) {
  const { advice, view, picked } = props;
  const chance = (move: string) => chanceOf(advice, move, markedChance);
  const { best, moves } = advice;
  return (
    <>
      <Headline {...props} move={best} caption={chanceHeading(advice)} value={chance(best)} />
      <PickedValue moves={moves} picked={picked}>
        {(move) => <strong>{chance(move)}</strong>}
      </PickedValue>
      <AimedPlay advice={advice} {...wordingOf(view)} marked={picked} />
    </>
  );
}

type PickedProps = {
  moves: Record<string, number>;
  picked: string | null;
  /** Gives a move's value. */
  children(move: string): ComponentChildren;
};

function PickedValue({ moves, picked, children: value }: PickedProps) {
  if (!("hold none" in moves)) return null;
  const { hold } = readMove(picked);
  if (!picked || !hold || !(picked in moves))
    return <p class="advice-line picked-value">{t("holding_all")}</p>;
  return (
    <p class="advice-line picked-value">
      <span>
        {hold === "none" ? t("holding_none") : [t("holding"), " ", <DiceRow dice={hold} />]}
      </span>{" "}
      <span>{value(picked)}</span>
    </p>
  );
}

/** A tap takes a suggested hold. An entry is made on the sheet, where the board marks its box. */
function Headline(props: At & Picking & { move: string; caption: string; value: string }) {
  const { view, pick, move, caption, value } = props;
  const { box } = readMove(move);
  const content = (
    <>
      <MoveLabel move={move} {...wordingOf(view)} />{" "}
      <span class="advice-aside">
        <small>{caption}</small> {value}
      </span>
    </>
  );
  if (box) return <p class="advice-best">{content}</p>;
  return (
    <button type="button" class="advice-best" data-key="best" onClick={() => pick(move)}>
      {content}
    </button>
  );
}
