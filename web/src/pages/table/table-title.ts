import { t } from "./texts";

/** The name that the host has given a table, or else its code. */
export function tableTitle({ name, code }: { name?: string | null; code: string }) {
  return name || t("table", { code });
}
