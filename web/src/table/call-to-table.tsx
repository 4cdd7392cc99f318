import "./call-to-table.css";
import { useEffect, useState } from "preact/hooks";
import { Connection } from "../api/connection";
import type { View } from "../api/types";
import { Icon } from "../ui/icon";
import { tokenFor } from "./memory";
import { t } from "./texts";
import { turnText, useCallInTitle } from "./turn";

type CallProps = { code: string; onView?(view: View): void };

/**
 * Keeps someone at their table while they read its rules or its games, and calls them back to play.
 * Without a socket the reader would count as away, and a host would lose the role.
 */
export function CallToTable({ code, onView }: CallProps) {
  const [view, setView] = useState<View | null>(null);
  useEffect(() => {
    const token = tokenFor(code);
    if (!token) return;
    const connection = new Connection(code, token, {
      onNews: (news) => {
        if (news.type !== "view" || !news.view.you) return;
        const latest = { ...news.view, you: news.view.you };
        setView(latest);
        onView?.(latest);
      },
      onState: (state) => state !== "online" && setView(null),
      onEnd: () => setView(null),
    });
    return () => connection.close();
  }, [code]);
  useCallInTitle(view);

  if (view?.phase !== "playing" || view.you.seats.length === 0) return null;
  return (
    <a class="button gold call-to-table" href={`/t/${code}`} data-key="table">
      <Icon name="back" />
      <span>{t("under_way", { turn: turnText(view) })}</span>
    </a>
  );
}
