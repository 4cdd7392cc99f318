/** What the top bar's second line offers to do. It takes the title's place, so nothing moves. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../../site/patience";
import { isOneGame } from "../../table/one-game";
import { notePrompted, wasPrompted } from "../../table/prompts";
import { pushState } from "../../table/push";
import type { TableStore } from "../../table/store";
import type { IconName } from "../../ui/icon";
import { openPassword } from "./menu";
import { openNudge, whoMayBeNudged } from "./notices";
import { t as notices } from "./notices-texts";
import { t } from "./texts";

type Prompt = { icon: IconName; label: string; open(): void };

export function usePrompt(table: TableStore): Prompt | null {
  const { code, leisurely, kept, closed, you } = table.view;
  const { answer: push } = useAnswer([code, leisurely], async () =>
    leisurely ? pushState(code) : null,
  );
  const wasKept = useRef(kept);
  // Keeping a table advises a password by itself.
  useLayoutEffect(() => {
    if (kept && !wasKept.current && you.host) notePrompted("password", code);
  }, [kept]);

  const awaited = push?.key && whoMayBeNudged(table.view);
  if (awaited) {
    return { icon: "bell", label: notices("nudge", awaited), open: () => openNudge(table) };
  }
  const needsPassword =
    you.host && !you.has_password && (leisurely || kept || closed) && !isOneGame(table.view);
  if (!needsPassword || wasPrompted("password", code)) return null;
  return { icon: "lock", label: t("password.set"), open: () => openPassword(table) };
}
