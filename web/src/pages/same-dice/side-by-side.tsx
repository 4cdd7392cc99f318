/** Two games with the same dice: their sheets, their luck and skill, and each round's choices. */

import { api } from "../../api/http";
import type { Api, GameRecord } from "../../api/types";
import { MarkBadge } from "../../coach/marks";
import { MoveLabel } from "../../games/sheet/coach/moves";
import { FinalSheet } from "../../games/sheet/final-sheet";
import { readMove } from "../../games/sheet/notation";
import { boxName } from "../../games/sheet/words";
import { byMeasure, EXACT } from "../../history/measures";
import { account, UNITS, withSign } from "../../history/units";
import { Unanswered, useAnswer } from "../../site/patience";
import { FigureTable, Topic } from "../../ui/article";
import { seatColour } from "../../ui/avatar";
import { DiceRow, placesOf } from "../../ui/dice";
import { formatNumber } from "../../ui/format";
import { LineSample, Plot } from "../../ui/plot";
import { ownReview, type Played, type SheetReview } from "./attempt";
import { t } from "./texts";

/** `address` is that of its review, if it has one. */
type Rival = { name: string; record: GameRecord; address?: string };
type Side = Rival & { review: SheetReview; player: Api["SheetPlayer"] };

const DASHES = [undefined, "6 4"];

export function SideBySide({ own, rival }: { own: Played; rival: Rival }) {
  const asked = useAnswer(own.game.id, () =>
    Promise.all([ownReview(own.game), api<SheetReview>("/review", { body: rival.record })]),
  );
  if (!asked.answer) {
    return (
      <Unanswered asked={asked}>
        <p class="notice">{t("coming")}</p>
      </Unanswered>
    );
  }
  const rivals = [{ name: t("you"), record: own.game.record, address: own.address }, rival];
  const sides = asked.answer.map((whole, seat) => {
    const review = byMeasure(whole, EXACT) as SheetReview;
    return { ...rivals[seat], review, player: { ...review.players[0], name: rivals[seat].name } };
  });
  const both = { ...sides[0].review, players: sides.map(({ player }) => player) };
  return (
    <div class="side-by-side">
      <div class="stack">
        <FinalSheet record={own.game.record} review={both} />
        <Accounts sides={sides} />
      </div>
      <Rounds sides={sides} />
    </div>
  );
}

function Accounts({ sides }: { sides: Side[] }) {
  const unit = UNITS.points;
  const row = (label: string, figure: (side: Side) => string) => [label, ...sides.map(figure)];
  const advised = sides.filter(({ record }) => record.advice?.some(Boolean));
  return (
    <Topic title={t("accounts")}>
      <FigureTable
        headings={["", ...sides.map(({ name }) => name)]}
        rows={[
          row(t("luck"), ({ player }) => withSign(unit, account(player, unit).luck)),
          row(t("loss"), ({ player }) => withSign(unit, -account(player, unit).loss)),
          row(t("best_moves"), ({ player: { choices } }) =>
            t("of", { some: choices.filter(({ loss }) => !loss).length, all: choices.length }),
          ),
          row(t("total"), ({ player }) => formatNumber(player.total)),
        ]}
      />
      <p class="hint">{t("accounts.about")}</p>
      {advised.map(({ name }) => (
        <p class="notice">{t("advised", { name })}</p>
      ))}
      {sides.some(({ review }) => review.rule_changes.length > 0) && (
        <p class="notice">{t("rules_changed")}</p>
      )}
      <Curves sides={sides} />
    </Topic>
  );
}

function Curves({ sides }: { sides: Side[] }) {
  const lines = sides.map(({ player }, seat) => ({
    points: player.curve.map(([x, y]) => ({ x, y })),
    colour: seatColour(seat),
    dashes: DASHES[seat],
  }));
  const rounds = sides[0].review.boxes.map((_, at) => ({ x: at + 0.5, label: `${at + 1}` }));
  const showRound = (x: number) =>
    document.querySelectorAll(".same-rounds tbody")[Math.ceil(x) - 1]?.scrollIntoView();
  return (
    <>
      <h3>{t("curve")}</h3>
      <Plot
        label={t("curve")}
        lines={lines}
        dots={[]}
        xTicks={rounds}
        formatY={UNITS.points.axis}
        onPick={showRound}
      />
      <p class="row hint">
        {sides.map(({ name }, seat) => (
          <span>
            <LineSample {...lines[seat]} /> {name}
          </span>
        ))}
      </p>
    </>
  );
}

function Rounds({ sides }: { sides: Side[] }) {
  return (
    <Topic title={t("rounds")}>
      <p class="hint">{t("rounds.about")}</p>
      <table class="same-rounds">
        <thead>
          <tr>
            {sides.map(({ name }) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        {sides[0].review.boxes.map((_, at) => (
          <tbody>
            <tr>
              <th scope="rowgroup" colSpan={sides.length}>
                {t("round", { round: at + 1 })}
              </th>
            </tr>
            <tr>
              {sides.map((side) => (
                <td>
                  {side.player.choices.map(
                    (choice, step) =>
                      choice.round === at + 1 && <Step {...{ side, choice, step }} />,
                  )}
                </td>
              ))}
            </tr>
          </tbody>
        ))}
      </table>
    </Topic>
  );
}

function Step({ side, choice, step }: { side: Side; choice: Api["SheetChoice"]; step: number }) {
  const { rules } = side.review;
  const { dice, previews, mark } = choice;
  const { hold = "", box } = readMove(choice.move);
  return (
    <div class="same-step">
      <DiceRow dice={dice} held={placesOf([...dice].map(Number), hold)} />
      {box && (
        <p>
          {boxName(box, rules)} <strong class="tally">{previews[box]}</strong>
        </p>
      )}
      {mark && (
        <a href={`${side.address}?choice=${step + 1}`}>
          <span>
            <MarkBadge mark={mark} /> {withSign(UNITS.points, -choice.loss)}
          </span>
          <span>
            {t("better")} <MoveLabel move={choice.best} rules={rules} previews={previews} />
          </span>
        </a>
      )}
    </div>
  );
}
