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

/** Begins the day's game, goes on with it, or shows how it went. */
export async function playToday() {
  const { day } = await api<Api["DayFigures"]>("/daily");
  if (isFinished(day)) return navigate("/daily");
  const view = await viewOfDay(day);
  if (!view) return openOneGame({ dice: "daily" });
  return navigate(view.legal.length > 0 ? `/t/${view.code}` : "/daily");
}
