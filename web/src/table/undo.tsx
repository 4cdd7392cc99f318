/**
 * The button that takes an entry back. It lies over the dice, which are out of play until the next
 * roll: so it moves nothing, and shares its place with no control that makes a move.
 */

import "./undo.css";
import { useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { useKeys } from "./keys";
import type { TableStore } from "./store";
import { t } from "./texts";

/** For a board's list of keys. */
export function undoKey() {
  return ["U", t("key.undo")];
}

type UndoProps = { table: TableStore; seat: number; entry: string };

/** A child of the dice tray. `entry` is what that seat entered, in a few words. */
export function Undo({ table, seat, entry }: UndoProps) {
  const { can_undo: canUndo, players, you } = table.view;
  const place = useRef<HTMLDivElement>(null);

  async function undo() {
    const hasKeyboard = place.current?.querySelector(":focus-visible");
    const firstDie = place.current?.parentElement?.querySelector("button");
    // The button goes, and a second Enter must not make a move.
    if ((await table.sender.undo()) && hasKeyboard) firstDie?.focus();
  }
  useKeys(table, (key) => {
    const isUndo = Boolean(canUndo) && key.toLowerCase() === "u";
    if (isUndo) undo();
    return isUndo;
  });

  if (!canUndo) return null;
  return (
    <div class="undo" ref={place}>
      <Button icon="undo" data-key="undo" data-slow onClick={undo}>
        <span>
          {t("undo")}{" "}
          <small>{you.seats.length > 1 ? `${entry} · ${players[seat].name}` : entry}</small>
        </span>
      </Button>
    </div>
  );
}
