/** The way into the day's game. A device has one try. */

import { api } from "../api/http";
import type { Api } from "../api/types";
import { navigate } from "../site/router";
import { openOneGame } from "../table/entering";
import { askTable, unlessTurnedAway } from "../table/membership";
import { firstTryOf, forgetDayTry, isFinished } from "./days";

/** Of the table where the day's first try is, if there is one. */
export async function viewOfDay(day: string) {
  const code = firstTryOf(day)?.code;
  const view = code ? await askTable<Api["View"]>(code, "").catch(unlessTurnedAway) : null;
  if (view?.day === day) return view;
  if (!isFinished(day)) forgetDayTry(day);
  return null;
}

/** Goes on with that day's first try, or shows how it went. */
export async function returnTo(day: string) {
  const view = isFinished(day) ? null : await viewOfDay(day);
  return navigate(view?.legal.length ? `/t/${view.code}` : `/daily?day=${day}`);
}

/** Unless it has been begun already, perhaps in another tab. */
export async function playToday() {
  const { day } = await api<Api["DayFigures"]>("/daily");
  return isFinished(day) || firstTryOf(day) ? returnTo(day) : openOneGame({ dice: "daily" });
}
