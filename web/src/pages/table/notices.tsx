/** Notifications at a table: the switch, and the nudge for whoever is on turn. */

import type { TableStore } from "../../table/store";
import { t } from "./notices-texts";

export function noticesLabel() {
  return t("label");
}

export function Notifications(_: { table: TableStore }) {
  return null;
}

export function Nudge(_: { table: TableStore }) {
  return null;
}
