/** A device plays one seat at a table. Any other that it has been given is kept here, as a spare. */

import { type ApiError, api } from "../../api/http";
import type { Api, View } from "../../api/types";
import { rememberTable, tokenFor } from "../../table/memory";
import { stored } from "../../ui/storage";

type Seat = Api["HeldSeat"];
export type Spare = Seat & {
  /** Absent while the server cannot say. */
  view?: View;
  /** Whom the device plays as at that table. */
  inUse?: string;
};

const MOST_SPARES = 120;

const spares = stored<Seat[]>("spare-seats", 1, []);

export function forgetSpare({ token }: Seat) {
  spares.write(spares.read().filter((each) => each?.token !== token));
}

export function keepSpare({ code, token }: Seat) {
  forgetSpare({ code, token });
  spares.write([{ code, token }, ...spares.read()].slice(0, MOST_SPARES));
}

/** The seat that was in use at that table becomes a spare. */
export function takeUp({ code, token }: Seat) {
  const used = tokenFor(code);
  if (used) keepSpare({ code, token: used });
  rememberTable({ code, token });
  forgetSpare({ code, token });
}

/** Settles what needs no choice, and gives the spares that are left. */
export async function sortSpares() {
  const kept = spares.read().filter((each) => each?.code && each.token);
  // A table that is not found may come back from a backup, so its spare is only left unshown.
  const sorted = await Promise.all(
    kept.map((seat) => sort(seat).catch(({ status }) => (status === 404 ? null : seat))),
  );
  return sorted.filter((spare) => spare !== null);
}

async function sort(seat: Seat): Promise<Spare | null> {
  const token = tokenFor(seat.code);
  const used = token && { code: seat.code, token };
  const [view, usedView] = await Promise.all([viewFrom(seat), used && viewFrom(used)]);
  if (!view || (usedView && usedView.you.member === view.you.member)) {
    forgetSpare(seat);
    return null;
  }
  if (used && !usedView) {
    takeUp(seat);
    forgetSpare(used);
    return null;
  }
  return { ...seat, view, inUse: usedView ? usedView.you.name : undefined };
}

/** Null for a token that opens nothing. */
function viewFrom({ code, token }: Seat) {
  return api<View>(`/tables/${code}`, { token }).catch((error: ApiError) => {
    if ([401, 403].includes(error.status)) return null;
    throw error;
  });
}
