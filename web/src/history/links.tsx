/** The links to one of a table's games: one shows it, and one lets a friend play its dice. */

import { ApiError } from "../api/http";
import type { Api, GameRecord } from "../api/types";
import { diceIdOf } from "../fairness/draws";
import { keyOf } from "../fairness/sightings";
import { errorText } from "../site/errors";
import { useAnswer } from "../site/patience";
import { ShareLink } from "../site/share-link";
import { askTable } from "../table/membership";
import { rememberedTables } from "../table/memory";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { formatDay } from "../ui/format";
import { t } from "./link-texts";

type LinkProps = { record: GameRecord; kind: "share" | "challenge" | "reply" };

/** Nothing where this device cannot make the link. */
export function LinkButton({ look, ...link }: LinkProps & { look?: string }) {
  const { record, kind } = link;
  if (!isStillMember(record) || (kind !== "share" && !diceIdOf(record))) return null;
  const open = () => openDialog(() => <Sharing {...link} />);
  return (
    <Button look={look} icon={kind === "challenge" ? "people" : "share"} onClick={open}>
      {t(kind)}
    </Button>
  );
}

export function isStillMember({ table }: GameRecord) {
  return rememberedTables().some(({ code, phase }) => code === table && phase !== "gone");
}

function Sharing({ record, kind }: LinkProps) {
  const { answer, waitingFor, error } = useAnswer(null, () => linksTo(record));
  const url = kind === "share" ? answer?.link : answer?.challenge_link;
  const failure = error ?? waitingFor;
  return (
    <Dialog title={t(kind)}>
      <p>{t(`${kind}.about`)}</p>
      {url ? (
        <ShareLink url={url} label={t("link")} text={t(`${kind}.text`, record.players[0])} />
      ) : (
        <p class={error ? "notice error" : "notice"} role="status">
          {failure ? errorText(failure, t) : t("link.coming")}
        </p>
      )}
      {answer?.until && <p class="hint">{t("until", { date: formatDay(answer.until) })}</p>}
    </Dialog>
  );
}

async function linksTo(record: GameRecord) {
  const { table = "", game_number: number } = record;
  // After a restore, or at a later table with the same code, the number is another game's.
  const theirs = await askTable<GameRecord>(table, `/record?game=${number}`);
  if (keyOf(theirs) !== keyOf(record)) {
    throw new ApiError({ code: "no_such_game", status: 404 });
  }
  const [links, view] = await Promise.all([
    askTable<Api["SharedLink"]>(table, `/games/${number}/share`, { body: {} }),
    askTable<Api["View"]>(table, ""),
  ]);
  return { ...links, until: view.expires_at };
}
