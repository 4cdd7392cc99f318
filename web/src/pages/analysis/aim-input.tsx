/** What the player plays for, and against whom. */

import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { t } from "./aim-texts";
import { type Fault, sheetName } from "./faults";
import { showAnswer } from "./frame";
import { NumberField } from "./number-field";
import { AIMS, type Editing, MOST_OPPONENTS, opponentSheets } from "./setup";
import { ShortInput } from "./short-input";
import type { Entered } from "./short-sheet";

export function AimInput({ setup: { aim, target }, change }: Editing) {
  return (
    <section class="card stack" aria-labelledby="aim">
      <h2 id="aim">{t("aim")}</h2>
      <div class="button-row">
        {AIMS.map((each) => (
          <Button aria-pressed={each === aim} onClick={() => change({ aim: each })}>
            {t(`aim.${each}`)}
          </Button>
        ))}
      </div>
      {aim === "target" && (
        <NumberField
          inline
          label={t("target")}
          value={target}
          onChange={(target) => change({ target })}
        />
      )}
      {aim === "win" && <p class="hint">{t("aim.win.about")}</p>}
    </section>
  );
}

export function OpponentsInput({ setup, change, faults }: Editing & { faults: Fault[] }) {
  const { opponents, description } = setup;
  const sheets = opponentSheets(setup);
  const [chosen, choose] = useState(0);
  const place = Math.min(chosen, opponents.length - 1);
  const faultOf = (each: number) => faults.find(({ whose }) => whose === each + 1);
  const replace = (from: number, to: number, ...others: Entered[]) =>
    change({ opponents: [...opponents.slice(0, from), ...others, ...opponents.slice(to)] });

  function add() {
    // Like the last one, since none may have more open boxes than those before them.
    change({ opponents: [...opponents, { open: opponents.at(-1)?.open }] });
    choose(opponents.length);
  }
  function moveEarlier() {
    replace(place - 1, place + 1, opponents[place], opponents[place - 1]);
    choose(place - 1);
  }

  return (
    <section class="card stack" aria-labelledby="opponents">
      <h2 id="opponents">{t("opponents")}</h2>
      <p class="hint">{t("opponents.about")}</p>
      <div class="opponent-tabs">
        {sheets.map(({ total = "–" }, each) => (
          <Button
            aria-pressed={each === place}
            aria-label={`${sheetName(each + 1)}: ${faultOf(each)?.text ?? total}`}
            data-key={`opponent-${each}`}
            onClick={() => choose(each)}
          >
            {each + 1}. <small>{faultOf(each) ? <b class="wrong">!</b> : total}</small>
          </Button>
        ))}
        {opponents.length < MOST_OPPONENTS && (
          <Button icon="plus" aria-label={t("opponent.add")} onClick={add} />
        )}
      </div>
      <div class="stack" role="group" aria-label={sheetName(place + 1)} data-context={place}>
        <ShortInput
          key={`${place} of ${opponents.length}`}
          isOpponent
          rules={description}
          entered={opponents[place]}
          sheet={sheets[place]}
          fault={faultOf(place)}
          onChange={(entered) => replace(place, place + 1, entered)}
        />
        {opponents.length > 1 && (
          <div class="button-row">
            <Button disabled={place === 0} onClick={moveEarlier}>
              {t("opponent.earlier")}
            </Button>
            <Button data-slow onClick={() => replace(place, place + 1)}>
              {t("opponent.remove")}
            </Button>
          </div>
        )}
      </div>
      <Button look="quiet to-answer" icon="up" onClick={showAnswer}>
        {t("to_answer")}
      </Button>
    </section>
  );
}
