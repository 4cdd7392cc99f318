/** A sheet in short, as fields. What is assumed stands in italics in those that are empty. */

import type { Api } from "../../api/types";
import { boxName } from "../../games/sheet/words";
import { classes } from "../../ui/classes";
import { Button, Field, Select, Toggle } from "../../ui/controls";
import { t } from "./aim-texts";
import type { Fault } from "./faults";
import { NumberField } from "./number-field";
import { type Entered, mostSaved, paysForYatzy, type ShortSheet } from "./short-sheet";

type ShortProps = {
  rules: Api["SheetDescription"];
  entered: Entered;
  sheet: ShortSheet;
  fault?: Fault;
  /** The player's own saved rolls are among the rolls left. */
  isOpponent?: boolean;
  onChange(entered: Entered): void;
};

export function ShortInput({ rules, entered, sheet, fault, isOpponent, onChange }: ShortProps) {
  const { open } = sheet;
  const names = rules.boxes.map(({ name }) => name);
  const enter = (changes: Entered) => onChange({ ...entered, ...changes });
  const toggle = (box: string) =>
    enter({ open: names.filter((name) => open.includes(name) !== (name === box)) });
  const saved = isOpponent ? mostSaved(open, rules) : 0;
  return (
    <>
      <div class="open-top">
        <strong>{t("open", { open: open.length })}</strong>
        <Button look="quiet" onClick={() => enter({ open: names })}>
          {t("open.all")}
        </Button>
        <Button look="quiet" onClick={() => enter({ open: [] })}>
          {t("open.none")}
        </Button>
      </div>
      <div class="open-boxes" role="group" aria-label={t("open", { open: open.length })}>
        {names.map((name) => (
          <Button aria-pressed={open.includes(name)} onClick={() => toggle(name)}>
            {boxName(name, rules.name)}
          </Button>
        ))}
      </div>
      <div class="number-fields">
        {(["upper", "total"] as const).map((field) => (
          <NumberField
            label={t(field)}
            value={entered[field]}
            assumed={sheet[field]}
            onChange={(value) => enter({ [field]: value })}
          />
        ))}
      </div>
      {paysForYatzy(open, rules) && (
        <Field inline label={t("yatzy_scored.named", { box: boxName("yatzy", rules.name) })}>
          <Toggle
            data-key="yatzy-scored"
            value={sheet.yatzy_scored}
            onChange={(yatzy_scored) => enter({ yatzy_scored })}
          />
        </Field>
      )}
      {saved > 0 && (
        <Field inline label={t("saved_rolls")}>
          <Select
            data-key="saved-rolls"
            options={[...Array(saved + 1).keys()]}
            label={String}
            value={sheet.saved_rolls}
            onChange={(saved_rolls) => enter({ saved_rolls })}
          />
        </Field>
      )}
      <p class={classes("sheet-fault hint", { wrong: fault && !fault.isMissing })} role="status">
        {fault?.text ?? t("total.about")}
      </p>
    </>
  );
}
