/** /move: takes a player's seats from one device to another. */

import "./move.css";
import { signal } from "@preact/signals";
import { isInstalled } from "../../api/service-worker";
import type { Api } from "../../api/types";
import { errorText } from "../../site/errors";
import { Form } from "../../site/form";
import { useAnswer } from "../../site/patience";
import { navigate, type Visit } from "../../site/router";
import { Shell } from "../../site/shell";
import { OwnSeatsOffer, seatsToOffer, TransferCode } from "../../table/seat-offer";
import { t as transfer } from "../../table/transfer-texts";
import { Button, Field } from "../../ui/controls";
import { ask } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { CODE_LENGTH, claim, look, readTransferCode } from "./claim";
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
      return toast(arrivedText(tables));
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
  const { answer, waitingFor, error } = useAnswer(code, () => look(code));
  const [failure, name] = [error ?? waitingFor, answer?.given_back];
  return (
    <section class="card stack">
      <TransferCode code={code} />
      {failure !== undefined && (
        <p class="notice error" role="alert">
          {errorText(failure, t)}
        </p>
      )}
      {answer === undefined && !failure && <p role="status">{t("looking")}</p>}
      {answer !== undefined && (
        <Form onSubmit={() => onClaim(code)} errors={t}>
          {name ? (
            <p class="notice">{t("given_back", { name })}</p>
          ) : (
            <p>{answer ? t("brings", { count: answer.tables }) : t("linked")}</p>
          )}
          <Button type="submit" look="primary large">
            {name ? t("given_back.claim", { name }) : t("claim")}
          </Button>
        </Form>
      )}
      {answer && !isInstalled() && <p class="hint">{t("linked.app")}</p>}
      <a class="button quiet" href="/move">
        {t("linked.other")}
      </a>
    </section>
  );
}

function confirmGivenBack(name: string) {
  return ask({
    title: t("given_back.ask", { name }),
    body: t("given_back", { name }),
    yes: t("given_back.claim", { name }),
  });
}

function TypedCode({ begun, onClaim }: Claiming & { begun: string }) {
  async function use(code: string) {
    const name = (await look(code))?.given_back;
    if (!name || (await confirmGivenBack(name))) await onClaim(code);
  }
  return (
    <section class="card stack">
      <h2>{t("typed")}</h2>
      <Form onSubmit={(field) => use(readTransferCode(field("code").value))} errors={t}>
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

function arrivedText(tables: Api["ClaimedSeat"][]) {
  return tables.length === 1
    ? t("arrived.named", tables[0])
    : t("arrived", { count: tables.length });
}

function Arrived({ tables, missed }: Api["ClaimedSeats"]) {
  return (
    <section class="card stack" role="status">
      {tables.length > 0 && <p>{arrivedText(tables)}</p>}
      {missed > 0 && <p class="notice">{t("missed", { count: missed })}</p>}
      <a class="button" href="/">
        {t("to_tables")}
      </a>
    </section>
  );
}
