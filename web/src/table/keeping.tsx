/** How long a table lasts, and the host's way to name and keep it. */

import type { Command, View } from "../api/types";
import { Form } from "../site/form";
import { Button, Field } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { formatDay, sentences } from "../ui/format";
import { toast } from "../ui/toast";
import { t } from "./home-texts";
import { notePrompted } from "./prompts";

export const LONGEST_TABLE_NAME = 40;

/** Each reads or changes the table as it is now. `request` rejects with a refusal. */
type Keepable = { readonly view: View; request(command: Command): Promise<unknown> };

export function tableTitle({ name, code }: Pick<View, "name" | "code">) {
  return name ?? t("table", { code });
}

export function expiryText({ kept, expires_at: expiresAt }: View) {
  if (expiresAt === null) return t("expiry.unknown");
  return t(kept ? "expiry.kept" : "expiry", { date: formatDay(expiresAt) });
}

/** A table may outlast the browser's memory of a seat. */
export function seatAdvice({ you }: View) {
  return you.host && !you.has_password ? t("protect") : "";
}

export function KeepButton({ table, look }: { table: Keepable; look?: string }) {
  if (!table.view.you.host || table.view.kept) return null;
  return (
    <Button look={look} data-key="keep" onClick={() => openKeeping(table)}>
      {t("keep")}
    </Button>
  );
}

function openKeeping(table: Keepable) {
  async function keep(name: string) {
    await table.request({ command: "name_table", name });
    await table.request({ command: "keep_table", kept: true });
    notePrompted("password", table.view.code);
    toast(expiryText(table.view));
  }
  openDialog((close) => (
    <Dialog title={t("keep")}>
      <p>{sentences(t("keep.about"), expiryText(table.view))}</p>
      <Form onSubmit={(field) => keep(field("table-name").value).then(close)}>
        <Field label={t("name")} hint={t("name.about")}>
          <input
            name="table-name"
            maxLength={LONGEST_TABLE_NAME}
            autocomplete="off"
            defaultValue={table.view.name}
          />
        </Field>
        {seatAdvice(table.view) && <p class="notice">{seatAdvice(table.view)}</p>}
        <Button type="submit" look="primary">
          {t("keep")}
        </Button>
      </Form>
    </Dialog>
  ));
}
