/** The score sheet of a finished game, from its record. Each deal opens, and can be replayed. */

import { api } from "../../api/http";
import type { Api, GameRecord } from "../../api/types";
import { Unanswered, useAnswer } from "../../site/patience";
import { FigureTable, Topic } from "../../ui/article";
import { Dialog, openDialog } from "../../ui/dialog";
import { t } from "./board-texts";
import { ReplayButton } from "./replay";
import { Report } from "./settlement";
import type { Told } from "./shapes";
import { signedStakes, words } from "./words";

export function FinalSheet({ record }: { record: GameRecord }) {
  const asked = useAnswer(record.finished_at, () =>
    api<Api["SixtySixReview"]>("/review", { body: record }),
  );
  if (!asked.answer) return <Unanswered asked={asked} />;
  const names = record.players.map(({ name }) => name);
  const rows = asked.answer.deals.map((deal) => [
    <DealLink deal={deal} names={names} />,
    ...deal.settlement.changes.map(signedStakes),
  ]);
  const totals = record.players.map(({ total }) => signedStakes(total));
  return (
    <Topic title={t("score_sheet")}>
      <div class="deal-sheet stack">
        <FigureTable
          label={t("score_sheet")}
          headings={[t("column.deal"), ...names]}
          rows={[...rows, [t("total"), ...totals]]}
          marked={rows.length}
        />
        <p class="hint">{t("open_deal")}</p>
      </div>
    </Topic>
  );
}

function DealLink(told: Told) {
  const { number, contract } = told.deal;
  const open = () =>
    openDialog(() => (
      <Dialog title={t("settlement")}>
        <Report {...told} />
        <ReplayButton {...told} />
      </Dialog>
    ));
  return (
    <button type="button" class="deal-link" data-key={`deal-${number}`} onClick={open}>
      {number}. {words.named(contract ? `game.${contract.game}` : "call.pass")}
    </button>
  );
}
