/** The player's own sheet, to fill in box by box or in short. */

import { boxName } from "../../games/sheet/words";
import { Button, Field, Select } from "../../ui/controls";
import type { Fault } from "./faults";
import { type Editing, ownSheet } from "./setup";
import { ShortInput } from "./short-input";
import { t } from "./texts";

/** `isStale` while the server cannot be asked for the sums. */
type SheetProps = Editing & { faults: Fault[]; isStale: boolean };

export function SheetInput(props: SheetProps) {
  const { setup, change, faults } = props;
  const { short, scores, description } = setup;
  // The sums of an empty sheet are better assumed, as its boxes are closed, than kept at zero.
  const shorten = () => change({ short: Object.keys(scores).length > 0 ? ownSheet(setup) : {} });
  return (
    <section class="card stack" aria-labelledby="own-sheet">
      <div class="card-top">
        <h2 id="own-sheet">{t("sheet")}</h2>
        <Button data-key="form" onClick={short ? () => change({ short: undefined }) : shorten}>
          {t(short ? "by_box" : "in_short")}
        </Button>
      </div>
      {short ? (
        <ShortInput
          rules={description}
          entered={short}
          sheet={ownSheet(setup)}
          fault={faults.find(({ whose }) => whose === 0)}
          onChange={(short) => change({ short })}
        />
      ) : (
        <Boxes {...props} />
      )}
    </section>
  );
}

function Boxes({ setup, change, isStale }: SheetProps) {
  const { description, scores, aside, extra, tally } = setup;
  const { name: rules, boxes, upper_boxes: upper, bonus } = description;
  function enter(box: string, points: number | null) {
    const { [box]: _, ...others } = scores;
    if (points !== null) change({ scores: { ...others, [box]: points } });
    else change({ scores: others, aside: aside.filter(([each]) => each !== box) });
  }
  const fields = boxes.map(({ name, possible_points: possible }) => (
    <Field key={name} label={boxName(name, rules)}>
      <Select
        data-key={name}
        class={name in scores ? "filled" : undefined}
        options={[null, ...possible]}
        label={(points) => `${points ?? t("open")}`}
        value={scores[name] ?? null}
        onChange={(points) => enter(name, points)}
      />
    </Field>
  ));
  return (
    <>
      <div class="box-fields">{fields.slice(0, upper)}</div>
      <div class="box-fields">
        {fields.slice(upper)}
        {tally.possible_extras.length > 1 && (
          <Field label={t("extra")}>
            <Select
              data-key="extra"
              options={tally.possible_extras}
              label={String}
              value={extra}
              onChange={(extra) => change({ extra })}
            />
          </Field>
        )}
      </div>
      <p class="sheet-sums">{isStale ? "…" : t("sums", { ...tally.column, ...bonus })}</p>
      <Button data-key="clear" onClick={() => change({ scores: {}, aside: [], extra: 0 })}>
        {t("clear")}
      </Button>
    </>
  );
}
