/** /move: takes a player's seats from one device to another. */

import "./move.css";
import { signal } from "@preact/signals";
import { isInstalled } from "../../api/service-worker";
import type { Api } from "../../api/types";
import { Form } from "../../site/form";
import { navigate, type Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { OwnSeatsOffer, seatsToOffer, TransferCode } from "../../table/seat-offer";
import { t as transfer } from "../../table/transfer-texts";
import { Button, Field } from "../../ui/controls";
import { toast } from "../../ui/toast";
import { CODE_LENGTH, claim, readTransferCode } from "./claim";
import { SpareList } from "./spare-list";
import { sortSpares } from "./spare-seats";
import { t } from "./texts";

export async function open({ signal: left }: Visit) {
  const linked = readTransferCode(location.hash);
  const spares = signal(await sortSpares());
  const arrived = signal<Api["ClaimedSeats"] | null>(null);

  async function fetchSeats(code: string) {
    const claimed = await claim(code);
    const { tables, missed } = claimed;
    const sorted = await sortSpares();
    if (left.aborted) return;
    const needsChoice = sorted.some(
      (spare) => !spares.peek().some((it) => it.token === spare.token),
    );
    if (missed === 0 && !needsChoice) {
      await navigate(tables.length === 1 ? `/t/${tables[0].code}` : "/", { replace: true });
      return toast(t("arrived", { count: tables.length }));
    }
    history.replaceState(null, "", location.pathname);
    spares.value = sorted;
    arrived.value = claimed;
  }

  return () => {
    const isAsking = !arrived.value && linked.length === CODE_LENGTH;
    return (
      <Shell title={t("title")} class="move-page">
        <h1>{t("title")}</h1>
        {arrived.value && <Arrived {...arrived.value} />}
        {isAsking && <LinkedCode code={linked} onClaim={fetchSeats} />}
        {!isAsking && <SpareList spares={spares} />}
        {!isAsking && !arrived.value && (
          <>
            {seatsToOffer().length > 0 && (
              <section class="card stack">
                <h2>{transfer("own")}</h2>
                <OwnSeatsOffer />
              </section>
            )}
            <TypedCode begun={linked} onClaim={fetchSeats} />
          </>
        )}
        <p class="hint">{t("history")}</p>
      </Shell>
    );
  };
}

type Claiming = { onClaim(code: string): Promise<unknown> };

/** It waits for a tap: a link may open in another browser than the one that the seats are for. */
function LinkedCode({ code, onClaim }: Claiming & { code: string }) {
  return (
    <section class="card stack">
      <Form onSubmit={() => onClaim(code)} errors={t}>
        <TransferCode code={code} />
        <p>{t("linked")}</p>
        <Button type="submit" look="primary large">
          {t("claim")}
        </Button>
      </Form>
      {!isInstalled() && <p class="hint">{t("linked.app")}</p>}
      <a class="button quiet" href="/move">
        {t("linked.other")}
      </a>
    </section>
  );
}

function TypedCode({ begun, onClaim }: Claiming & { begun: string }) {
  return (
    <section class="card stack">
      <h2>{t("typed")}</h2>
      <Form onSubmit={(field) => onClaim(readTransferCode(field("code").value))} errors={t}>
        <Field label={t("code")} hint={t("code.about")}>
          <input
            name="code"
            class="transfer-input"
            defaultValue={begun}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            enterKeyHint="go"
          />
        </Field>
        <Button type="submit" look="primary">
          {t("claim")}
        </Button>
      </Form>
    </section>
  );
}

function Arrived({ tables, missed }: Api["ClaimedSeats"]) {
  return (
    <section class="card stack" role="status">
      {tables.length > 0 && <p>{t("arrived", { count: tables.length })}</p>}
      {missed > 0 && <p class="notice">{t("missed", { count: missed })}</p>}
      <a class="button" href="/">
        {t("to_tables")}
      </a>
    </section>
  );
}
