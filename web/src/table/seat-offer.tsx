/** A code that takes seats to another device, as a QR code, a link and letters to type. */

import "./seat-offer.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/http";
import type { Api } from "../api/types";
import { Form } from "../site/form";
import { ShareLink } from "../site/share-link";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { tablesByWorth } from "./memory";
import { t } from "./transfer-texts";

/** Counted from the request, since this device's clock need not agree with `expires_at`. */
const LIFE_MINUTES = 10;
const MOST_TABLES = 60;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function seatsToOffer() {
  return tablesByWorth()
    .filter(({ phase }) => phase !== "gone")
    .slice(0, MOST_TABLES)
    .map(({ code, token }) => ({ code, token }));
}

/** In two halves, which are easier to read out and to type. */
export function TransferCode({ code }: { code: string }) {
  return (
    <p class="transfer-code" translate={false}>
      {code.slice(0, 5)}-{code.slice(5)}
    </p>
  );
}

export function OwnSeatsOffer() {
  return (
    <SeatOffer
      purpose={t("own.about", { count: seatsToOffer().length })}
      warning={t("own.warning")}
      ask={() => api("/transfers", { body: { tables: seatsToOffer() } })}
    />
  );
}

type OfferProps = { purpose: string; warning: string; ask(): Promise<Api["Offer"]> };

export function SeatOffer({ purpose, warning, ask }: OfferProps) {
  const [made, setMade] = useState<{ offer: Api["Offer"]; deadline: number } | null>(null);
  const [, tick] = useState(0);
  const seconds = made ? Math.floor((made.deadline - Date.now()) / 1000) : 0;
  const isLive = made !== null && seconds > 0;
  useEffect(() => {
    if (!isLive) return;
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [isLive]);

  async function make() {
    const deadline = Date.now() + 60_000 * LIFE_MINUTES;
    setMade({ offer: await ask(), deadline });
  }

  const caution = <p class="notice">{warning}</p>;
  if (isLive) {
    return (
      <div class="stack">
        <Shown offer={made.offer} seconds={seconds} />
        {caution}
        <Button look="quiet" onClick={make}>
          {t("make.another")}
        </Button>
      </div>
    );
  }
  return (
    <Form onSubmit={make}>
      <p role="status">{made ? t("expired") : purpose}</p>
      {caution}
      <Button type="submit" look="primary">
        {t(made ? "make.another" : "make")}
      </Button>
    </Form>
  );
}

function Shown({ offer: { code, link, qr }, seconds }: { offer: Api["Offer"]; seconds: number }) {
  const whole = useRef<HTMLDivElement>(null);
  const { host, hostname, pathname } = new URL(link);
  // The button that had the focus is gone.
  useEffect(() => whole.current?.focus(), [code]);

  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <div class="seat-offer stack" ref={whole} tabIndex={-1}>
      <p>{t("how", { address: host + pathname })}</p>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(qr)}`}
        alt={t("qr")}
        width={168}
        height={168}
      />
      <TransferCode code={code} />
      <p class="hint" role="timer">
        <Icon name="clock" />
        {t("time_left", { time })}
      </p>
      <ShareLink url={link} label={t("link")} text={t("share")} />
      {LOOPBACK.includes(hostname) && <p class="hint">{t("loopback")}</p>}
    </div>
  );
}
