/** The lines to share of a day's game. They tell how well it was played, and nothing of the dice. */

import { useRef } from "preact/hooks";
import type { GameRecord } from "../../api/types";
import { LinkButton } from "../../history/links";
import { UNITS } from "../../history/units";
import { copy, ShareButton } from "../../site/share-link";
import { t as common } from "../../site/texts";
import { Topic } from "../../ui/article";
import { Button } from "../../ui/controls";
import { formatDate } from "../../ui/format";
import type { SheetReview } from "./attempt";
import { t } from "./texts";

type SharingProps = { record: GameRecord; review: SheetReview; day: string; streak: number };

/** By a round's worst choice. */
const SIGNS = { perfect: "🟩", close: "🟨", inaccuracy: "🟧", blunder: "🟥" };
const SIGNS_A_LINE = 5;

export function DaysSharing(props: SharingProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const lines = linesOf(props);
  const text = lines.join("\n");
  return (
    <Topic title={t("share")}>
      <textarea ref={field} readOnly rows={lines.length} value={text} aria-label={t("share")} />
      <p class="hint">{t("share.about", SIGNS)}</p>
      <div class="button-row">
        <ShareButton shared={{ text }} />
        <Button icon="copy" onClick={() => copy(field.current, t("share.copied"))}>
          {t("share.copy")}
        </Button>
        <LinkButton record={props.record} kind="challenge" />
      </div>
    </Topic>
  );
}

function linesOf({ review, day, streak }: SharingProps) {
  const [{ total, loss }] = review.players;
  const signs = review.boxes.map((_, at) => signOf(review, at + 1));
  const rows = [];
  while (signs.length > 0) rows.push(signs.splice(0, SIGNS_A_LINE).join(""));
  return [
    `Yatzy · ${formatDate(day, "long")}`,
    `${t("points", { count: total })} · ${t("lost_points", { loss: UNITS.points.amount(loss) })}`,
    ...rows,
    ...(streak > 1 ? [`🔥 ${common("streak", { count: streak })}`] : []),
    `${location.origin}/daily`,
  ];
}

function signOf({ players: [{ choices }], marks }: SheetReview, round: number) {
  const worst = Math.max(...choices.map((choice) => (choice.round === round ? choice.loss : 0)));
  const mark = (["blunder", "inaccuracy"] as const).find((name) => worst >= marks[name]);
  return SIGNS[mark ?? (worst > 0 ? "close" : "perfect")];
}
