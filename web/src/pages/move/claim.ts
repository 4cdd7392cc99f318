/** Using a transfer's code on the device that the seats are to come to. */

import { ApiError, api, randomHex } from "../../api/http";
import type { Api } from "../../api/types";
import { ownName, rememberedTables, tokenFor } from "../../table/memory";
import { stored } from "../../ui/storage";
import { keepSpare, takeUp } from "./spare-seats";

export const CODE_LENGTH = 10;
const MOST_UNANSWERED = 5;

/** The server spends a code on the first key that it sees, whether or not its answer arrives. */
const unanswered = stored<{ code: string; key: string }[]>("unanswered-claims", 1, []);

/** As people type or paste it: any letter case and spacing, or the whole link. */
export function readTransferCode(typed: string) {
  const afterLink = typed.match(/#(.*)/)?.[1] ?? typed;
  const plain = afterLink.replace(/%[\da-f]{2}/gi, "").normalize("NFKC");
  return plain.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** What a code brings. Null for one that this device has claimed without getting the answer. */
export async function look(code: string) {
  if (code.length !== CODE_LENGTH) {
    throw new ApiError({
      code: code ? "code_length" : "empty_code",
      details: { length: CODE_LENGTH },
    });
  }
  return api<Api["OpenTransfer"]>("/transfers/look", { body: { code } }).catch(
    (error: ApiError) => {
      if (error.status === 404 && unanswered.read().some((each) => each?.code === code))
        return null;
      throw error;
    },
  );
}

/** A seat at a table where the device has one already becomes a spare. */
export async function claim(code: string) {
  const others = () => unanswered.read().filter((each) => each?.code !== code);
  const key = unanswered.read().find((each) => each?.code === code)?.key ?? randomHex(24);
  unanswered.write([{ code, key }, ...others()].slice(0, MOST_UNANSWERED));
  const claimed = await api<Api["ClaimedSeats"]>("/transfers/claim", {
    body: { code },
    headers: { "Idempotency-Key": key },
  }).catch((error: ApiError) => {
    if (error.status === 404) unanswered.write(others());
    throw error;
  });

  const name = claimed.tables.at(0)?.name;
  if (name && (!ownName.read() || rememberedTables().length === 0)) ownName.write(name);
  // So that they stand in the order that they had on the other device.
  for (const { code, token } of [...claimed.tables].reverse()) {
    (tokenFor(code) ? keepSpare : takeUp)({ code, token });
  }
  unanswered.write(others());
  return claimed;
}
