/** The form that changes a name. */

import { Form } from "../../site/form";
import { ownName } from "../../table/memory";
import { NameInput, requireName } from "../../table/name-input";
import type { TableStore } from "../../table/store";
import { Button, Field } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialog";
import { t } from "./people-texts";

/** Of oneself, or of a player whom one added. */
export function openRename(table: TableStore, oldName: string) {
  async function rename(name: string) {
    const isOwn = oldName === table.view.you.name;
    await table.request({ command: "rename", name, old_name: oldName });
    if (isOwn) ownName.write(table.view.you.name);
  }
  openDialog((close) => (
    <Dialog title={t("rename")}>
      <Form onSubmit={(field) => rename(requireName(field("name"))).then(close)}>
        <Field label={t("rename.new")} hint={t("rename.about")}>
          <NameInput autofocus defaultValue={oldName} onFocus={(it) => it.currentTarget.select()} />
        </Field>
        <Button type="submit" look="primary">
          {t("rename.save")}
        </Button>
      </Form>
    </Dialog>
  ));
}
