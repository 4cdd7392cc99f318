import type { StoredGame } from "../../history/game";
import { t } from "../../history/link-texts";
import { LinkButton } from "../../history/links";
import { isOneGame, outcomeAddress } from "../../table/one-game";
import { link } from "./game-page";

export function GameLinks({ game: { record, check } }: { game: StoredGame }) {
  return (
    <>
      {isOneGame(record) && link(outcomeAddress(record), "trophy", t("outcome"))}
      <LinkButton record={record} kind="challenge" />
      {/* It would give away the day's dice. */}
      {check?.verdict !== "waiting" && <LinkButton record={record} kind="share" />}
    </>
  );
}
