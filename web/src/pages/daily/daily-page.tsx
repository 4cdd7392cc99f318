import { DeadEnd } from "../../site/shell";
import { t } from "../../site/texts";

export async function open() {
  return () => <DeadEnd title={t("page.missing")} />;
}
