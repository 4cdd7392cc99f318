/** The sheet as a finished game left it. */

import type { Api, GameRecord } from "../../api/types";
import { Paper } from "./paper";

export function FinalSheet({ review }: { record: GameRecord; review?: Api["SheetReview"] }) {
  // A review that an early release stored has no columns.
  if (!review?.players[0].columns) return null;
  const { boxes, upper_boxes, players, rules } = review;
  const sheets = players.flatMap(({ columns }) => columns.slice(-1));
  const has_extra = sheets.some(({ extra }) => extra > 0);
  const game = { boxes, upper_boxes, has_extra, round: boxes.length, sheets };
  return <Paper game={game} names={players.map(({ name }) => name)} rules={rules} active={null} />;
}
