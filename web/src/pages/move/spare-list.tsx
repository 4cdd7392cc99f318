/** The seats that this device holds and does not play, and the choice between two at one table. */

import type { Signal } from "@preact/signals";
import { navigate } from "../../site/router";
import { Button } from "../../ui/controls";
import { ask } from "../../ui/dialog";
import { forgetSpare, type Spare, takeUp } from "./spare-seats";
import { t } from "./texts";

export function SpareList({ spares }: { spares: Signal<Spare[]> }) {
  function use(spare: Spare) {
    takeUp(spare);
    navigate(`/t/${spare.code}`);
  }
  async function forget(spare: Spare) {
    const question = { title: t("forget.ask"), body: t("forget.about"), yes: t("forget") };
    if (!(await ask({ ...question, danger: true }))) return;
    forgetSpare(spare);
    spares.value = spares.peek().filter((each) => each !== spare);
  }
  return spares.value.map((spare) => {
    const { code, token, view, inUse } = spare;
    const name = view?.you.name;
    return (
      <section key={token} class="card stack">
        <h2>{view?.name ?? t("table", { code })}</h2>
        <p>{name && inUse ? t("spare.two", { name, inUse }) : t("spare.unused")}</p>
        <Button look="primary" onClick={() => use(spare)}>
          {name ? t("spare.switch", { name }) : t("spare.use")}
        </Button>
        {inUse && (
          <a class="button" href={`/t/${code}`}>
            {t("spare.stay", { name: inUse })}
          </a>
        )}
        <Button look="quiet" onClick={() => forget(spare)}>
          {name ? t("forget.named", { name }) : t("forget")}
        </Button>
      </section>
    );
  });
}
