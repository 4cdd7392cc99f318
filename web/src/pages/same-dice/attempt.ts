/** What this device has made of some shared dice. Only its first try with them counts. */

import type { Api } from "../../api/types";
import type { StoredGame } from "../../history/game";
import { isExact } from "../../history/measures";
import { keepReview } from "../../history/reviews";
import { firstTries } from "../../history/same-dice";
import { findGame, listGames } from "../../history/store";
import { fetchTableGame } from "../../history/table-games";
import { gameAddress } from "../../table/membership";

export type SheetReview = Api["SheetReview"];
/** `address` is that of its review. */
export type Played = { game: StoredGame; address: string };
/** Neither, if it has not been tried. */
type Attempt = { played?: Played; unfinished?: Api["View"] };

/** `findTable` is asked when the history has no such game: it may be in play, or not fetched yet. */
export async function attemptAt(
  commitment: string,
  findTable: () => Promise<Api["View"] | null>,
): Promise<Attempt> {
  const { games } = await listGames();
  const own = games.filter(({ dice_id: id, seats }) => id === commitment && seats.length > 0);
  const [first] = firstTries(own);
  const kept = first && (await findGame(first.id));
  if (kept) return { played: { game: kept, address: `/review/${kept.id}` } };
  const view = await findTable();
  if (!view?.you) return {};
  if (!view.has_record) return { unfinished: view };
  const game = await fetchTableGame({ ...view, you: view.you }, view.game_number);
  return { played: { game, address: gameAddress(view.code, view.game_number) } };
}

export async function ownReview(game: StoredGame) {
  const { review, own_review: isOwn } = game;
  return (isOwn && review && isExact(review) ? review : await keepReview(game)) as SheetReview;
}
