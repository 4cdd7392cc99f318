/** The answer in a sheet game: every move's value, and a tap that carries the best one out. */

import { useEffect } from "preact/hooks";
import type { ApiError } from "../../api/http";
import type { Api } from "../../api/types";
import { AimedPlay } from "../../games/sheet/coach/aimed-play";
import { MoveLabel, moveText } from "../../games/sheet/coach/moves";
import { EveryMove, whyBest } from "../../games/sheet/coach/perfect-play";
import { readMove } from "../../games/sheet/notation";
import { type Asked, WaitingNotice } from "../../site/patience";
import { Button } from "../../ui/controls";
import { announce } from "../../ui/toast";
import { t as aimTexts } from "./aim-texts";
import { type Fault, sheetName, totalsAssumed } from "./faults";
import { AnswerCard, note, useAnalysis, waiting } from "./frame";
import {
  aimedPosition,
  diceMissing,
  type Editing,
  opponentSheets,
  ownSheet,
  type Setup,
} from "./setup";
import { afterEntry } from "./short-sheet";
import { t } from "./texts";

export type SheetAdvice = Api["PerfectAdvice"] | Api["AimedAdvice"];
type AnswerProps = Editing & {
  faults: Fault[];
  tallied: Asked<Api["Tally"]>;
  asked: Asked<SheetAdvice | null>;
};

export function Answer({ faults, tallied, asked, ...editing }: AnswerProps) {
  const { setup } = editing;
  const count = diceMissing(setup);
  function content() {
    if (ownSheet(setup).open.length === 0) return note(t("sheet_full"));
    if (count > 0) return note(t("dice_missing", { count }));
    if (faults.length > 0) return note(`${sheetName(faults[0].whose)}: ${faults[0].text}`);
    if (setup.aim === "target" && setup.target === undefined) return note(aimTexts("no_target"));
    if (!tallied.answer) return waiting(tallied);
    const { position } = tallied.answer;
    if (position && setup.aim === "target" && asked.waitingFor?.code === "not_ready") {
      const forPoints = aimedPosition({ ...setup, aim: "points" }, position);
      return <WorkOnTarget forPoints={forPoints} failure={asked.waitingFor} />;
    }
    if (!asked.answer) return waiting(asked);
    return <Values {...editing} tally={tallied.answer} advice={asked.answer} />;
  }
  return <AnswerCard>{content()}</AnswerCard>;
}

/** The refusal does not say which table is missing. If points can be answered, it is the total's. */
function WorkOnTarget(props: { forPoints: Api["SheetPosition"]; failure: ApiError }) {
  const asked = useAnalysis(props.forPoints);
  if (!asked.answer) return waiting(asked);
  return (
    <div class="notice">
      <WaitingNotice failure={props.failure} work={(share) => aimTexts("building", { share })} />
    </div>
  );
}

function Values(props: Editing & { tally: Api["Tally"]; advice: SheetAdvice }) {
  const { setup, change, tally, advice } = props;
  const wording = { rules: setup.description.name, previews: tally.previews };
  const assumed = totalsAssumed(setup);
  useEffect(() => announce(t("spoken", { move: moveText(advice.best, wording) })), [advice]);
  return (
    <div class="stack">
      <div class="answer-top">
        <h2>
          <MoveLabel move={advice.best} {...wording} />
        </h2>
        <Button look="primary" onClick={() => change(afterMove(setup, tally, advice.best))}>
          {t("follow")}
        </Button>
      </div>
      {assumed && <p class="notice assumed">{assumed}</p>}
      {"aim" in advice ? (
        <AimedPlay advice={advice} {...wording} marked={advice.best} />
      ) : (
        <>
          <p class="hint">{whyBest(advice, wording, setup.description)}</p>
          <EveryMove advice={advice} {...wording} marked={advice.best} />
        </>
      )}
    </div>
  );
}

function afterMove(setup: Setup, tally: Api["Tally"], move: string): Partial<Setup> {
  const { hold, box = "" } = readMove(move);
  if (hold) {
    return { faces: hold === "none" ? [] : [...hold].map(Number), rollsLeft: setup.rollsLeft - 1 };
  }
  const points = tally.previews[box];
  const extra = tally.extra_after_entry;
  return {
    ...(setup.short
      ? { short: afterEntry(ownSheet(setup), { box, points, extra }, setup.description) }
      : { scores: { ...setup.scores, [box]: points }, extra }),
    // What was assumed of the opponents must not follow the player's sheet on.
    ...(setup.aim === "win" && { opponents: opponentSheets(setup) }),
    faces: [],
    rollsLeft: tally.rolls_left_after_entry,
  };
}
