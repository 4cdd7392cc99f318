/** What the review shows of a sheet game. */

import { useMemo, useState } from "preact/hooks";
import type { Api } from "../../api/types";
import type { Moment, PracticeProps } from "../../coach/parts";
import { FigureTable } from "../../ui/article";
import { Button } from "../../ui/controls";
import { DiceRow, placesOf } from "../../ui/dice";
import { DiceTray } from "../../ui/dice-tray";
import { formatNumber, percent } from "../../ui/format";
import { MoveLabel } from "./coach/moves";
import { linkOfChoice } from "./coach/position-link";
import { whyBetter } from "./coach/reasons";
import { columnsAt, withColumns } from "./coach/stored-columns";
import { t } from "./coach/texts";
import { holdOf, readMove } from "./notation";
import { Paper } from "./paper";
import { boxName } from "./words";

type Review = Api["SheetReview"];

export const quickMeasure = "yardstick";

export function Move({ move, review, choice }: Omit<Moment<Review>, "seat"> & { move: string }) {
  return <MoveLabel move={move} rules={review.rules} previews={choice.previews} />;
}

export function Dice({ choice }: Moment<Review>) {
  const held = placesOf([...choice.dice].map(Number), readMove(choice.move).hold ?? "");
  return (
    <>
      <DiceRow dice={choice.dice} held={held} />
      <p>{rollsLeft(choice)}</p>
    </>
  );
}

export function Standing(moment: Moment<Review>) {
  return <Paper {...usePastSheet(moment)} suggested={readMove(moment.choice.best).box} />;
}

export function Why({ review, choice }: Moment<Review>) {
  const { rules, saves_rolls: savesRolls, measure } = useComplete(review);
  if (!choice.why) return null;
  const { played, best } = choice.why;
  const bonus = Number(choice.position.settings?.bonus);
  const stakes = { rules, bonus, savesRolls, isEstimate: measure === quickMeasure };
  const [own, better] = [factsOf(played, rules), factsOf(best, rules)];
  const rows = (["turn", "target", "bonus", "worth"] as const)
    .filter((name) => own[name] || better[name])
    .map((name) => [t(`fact.${name}`), own[name] || "–", better[name] || "–"]);
  return (
    <div class="why stack">
      <p>
        <strong>{t("why")}</strong> {whyBetter(best, played, choice.loss, stakes)}
      </p>
      <FigureTable headings={["", t("fact.played"), t("fact.best")]} rows={rows} />
    </div>
  );
}

export function Practice({ attempt, frame, ...moment }: PracticeProps<Review>) {
  const faces = [...moment.choice.dice].map(Number);
  const [held, setHeld] = useState(faces.map(() => false));
  const mayHold = moment.choice.rolls_left > 0;
  return frame(
    <>
      <DiceTray
        dice={faces.map((face, place) => ({ face, held: held[place], tappable: mayHold }))}
        onTap={(tapped) => setHeld(held.map((is, place) => is !== (place === tapped)))}
      />
      {mayHold && (
        <Button
          look="gold"
          disabled={!held.includes(false)}
          onClick={() => attempt(holdOf(faces, held))}
        >
          {t(held.includes(true) ? "reroll" : "hold_none")}
        </Button>
      )}
      <p>
        {rollsLeft(moment.choice)}. {t(mayHold ? "practice_hold" : "practice_enter")}
      </p>
    </>,
    <Paper {...usePastSheet(moment)} onPick={(box) => attempt(`score ${box}`)} />,
  );
}

export function analysisLink(moment: Moment<Review>) {
  return linkOfChoice({ ...moment, review: withColumns(moment.review) });
}

function useComplete(review: Review) {
  return useMemo(() => withColumns(review), [review]);
}

function usePastSheet({ review, seat, choice }: Moment<Review>) {
  const complete = useComplete(review);
  const { boxes, upper_boxes, players, rules } = complete;
  const sheets = columnsAt(complete, choice);
  const has_extra = sheets.some(({ extra }) => extra > 0);
  const game = { boxes, upper_boxes, has_extra, round: choice.round, sheets };
  const names = players.map(({ name }) => name);
  return { game, names, rules, active: seat, previews: choice.previews };
}

function factsOf(reason: Api["Reason"], rules: string) {
  const { turn_points: points, target, bonus_chance: chance, box_worth: worth } = reason;
  return {
    turn:
      reason.points_now === null
        ? t("about", { points: formatNumber(points, 1) })
        : formatNumber(points),
    // In a stored review without `ends_in`, it is the box with the most points instead.
    target: target && reason.ends_in && `${boxName(target.box, rules)}, ${percent(target.chance)}`,
    bonus: chance !== null && percent(chance),
    worth: worth !== null && formatNumber(worth, 1),
  };
}

function rollsLeft({ rolls_left: count }: Api["SheetChoice"]) {
  return count > 0 ? t("rolls_left", { count }) : t("no_rolls_left");
}
