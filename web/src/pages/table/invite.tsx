/** The code, the link and the QR code that bring others to the table. */

import { ShareLink } from "../../site/share-link";
import { t } from "./people-texts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function Invite({ code }: { code: string }) {
  const url = `${location.origin}/t/${code}`;
  return (
    <>
      <div class="invitation">
        <p class="hint">{t("invite.about")}</p>
        <p class="table-code" translate={false}>
          {code}
        </p>
        <img src={`/api/v1/tables/${code}/qr.svg`} alt={t("invite.qr")} width={116} height={116} />
      </div>
      <ShareLink url={url} label={t("invite.link")} text={t("invite.text", { code })} />
      {LOOPBACK.includes(location.hostname) && <p class="hint">{t("invite.loopback")}</p>}
    </>
  );
}
