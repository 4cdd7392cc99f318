/** How advice and review work in the sheet games. Every figure comes from the engine. */

import type { Api } from "../../../api/types";
import { MarkLegend } from "../../../coach/marks";
import type { Described } from "../../../coach/parts";
import { FigureTable, Terms, Topic } from "../../../ui/article";
import { DiceRow } from "../../../ui/dice";
import { formatNumber, percent } from "../../../ui/format";
import { boxName } from "../words";
import { t } from "./explanation-texts";

type Props = Described<Api["SheetDescription"]> & { figures: Api["SheetFigures"] };

/** Plain Yatzy's, which other sites give as 248.63. */
const DISPUTED_PAR = "248.44";
const AIMS = ["points", "win", "target"] as const;

export function Explanation(props: Props) {
  const { description, figures } = props;
  const { guard, par, bonus_rate: rate } = figures;
  const { points: count, threshold } = description.bonus;
  const thresholds = { risk: guard.reroll, share: percent(guard.entry) };
  const levels = ([1, 2, 3, 4] as const).map((n) => [
    t(`level.${n}`),
    t(`level.${n}.text`, thresholds),
  ]);
  const [hands, holds] = [formatNumber(figures.hands), formatNumber(figures.holds)];
  return (
    <>
      <Topic title={t("levels")}>
        {t("levels.text")}
        <Terms entries={levels} />
        {t("levels.guard")}
        {t("levels.basis")}
      </Topic>
      <Topic title={t("aims")}>
        {t("aims.text")}
        <Terms entries={AIMS.map((aim) => [t(`aim.${aim}`), t(`aim.${aim}.text`)])} />
        {t("aims.ties")}
        {t("aims.champion")}
      </Topic>
      <Expectation {...props} />
      <Topic title={t("counting")}>
        {t("counting.text", { dice: description.dice_count, hands, holds })}
        {par !== null && t("counting.par", { par: formatNumber(par, 2) })}
        {description.name === "yatzy" && par?.toFixed(2) === DISPUTED_PAR && t("counting.quoted")}
        {description.saves_rolls && t("counting.saved")}
      </Topic>
      <Topic title={t("bonus")}>
        {count === 0 || threshold === 0
          ? t("bonus.no_stake")
          : [
              t("bonus.text", { count, threshold }),
              t("bonus.term", { term: formatNumber(figures.bonus_term, 2) }),
              rate !== null && t("bonus.rate", { rate: percent(rate) }),
            ]}
      </Topic>
      <Topic title={t("review")}>
        {t("review.loss")}
        <MarkLegend marks={figures.marks} format={String} />
        {t("review.luck")}
        <p class="formula">{t("review.formula")}</p>
        {t("review.win")}
        {t("review.yardstick")}
        {t("review.device")}
      </Topic>
    </>
  );
}

function Expectation({ description: { name }, figures }: Props) {
  const { example, turn_expectations: byBox } = figures;
  const values = {
    ...example,
    box: boxName(example.box, name),
    one_in: formatNumber(1 / example.chance),
    expectation: formatNumber(example.expectation, 2),
    sure_box: boxName(example.sure_box, name),
  };
  const rows = Object.entries(byBox).map(([box, mean]) => [
    boxName(box, name),
    formatNumber(mean, 2),
  ]);
  return (
    <Topic title={t("expectation")}>
      {t("expectation.text")}
      <p class="example-dice">
        <DiceRow dice={example.dice} />
      </p>
      {t("example", values)}
      <p class="formula">{`${values.points} · 1/${values.one_in} = ${values.expectation}`}</p>
      {t("example.sure", values)}
      <details class="more">
        <summary>{t("by_box")}</summary>
        <FigureTable headings={[t("box"), t("expected")]} rows={rows} />
      </details>
    </Topic>
  );
}
