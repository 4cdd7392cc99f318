/** The host gives someone who has lost their seat a code that brings it back. */

import { forgetOffer, SeatOffer } from "../../table/seat-offer";
import type { TableStore } from "../../table/store";
import { Dialog, openDialog } from "../../ui/dialog";
import { t } from "./people-texts";

/** It closes once the code has been used. */
export async function openGiveBack(table: TableStore, name: string) {
  const used = new AbortController();
  const seats = `${table.code} ${name}`;
  const { version } = table.view;
  const stop = table.follow(({ view, entries }) => {
    const isBack = entries.some((entry) => entry.kind === "seat_given_back" && entry.name === name);
    if (isBack && view.version > version) {
      forgetOffer(seats);
      used.abort();
    }
  });
  await openDialog(
    () => (
      <Dialog title={t("give_back")}>
        <SeatOffer
          seats={seats}
          purpose={t("give_back.when", { name })}
          warning={t("give_back.warning", { name })}
          ask={() => table.api("/transfers", { body: { name } })}
        />
      </Dialog>
    ),
    used.signal,
  );
  stop();
}
