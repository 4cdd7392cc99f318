import type { View } from "../../api/types";
import { oneGameTitle } from "../../table/one-game";
import { t } from "./texts";

type Titled = Pick<View, "code" | "day" | "challenge"> & { name?: string | null };

/** The name that the host has given a table, or else what it is, or its code. */
export function tableTitle(table: Titled) {
  return table.name || oneGameTitle(table) || t("table", table);
}
