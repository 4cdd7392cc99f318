import type { Api } from "../../api/types";
import { Icon } from "../../ui/icon";
import { t } from "./texts";

/** A computer is marked as one. */
export function PlayerName({ player: { name, bot } }: { player: Api["PlayerStanding"] }) {
  return (
    <span class="home-name">
      {name}
      {bot && (
        <span role="img" aria-label={t("computer")} title={t("computer")}>
          <Icon name="computer" />
        </span>
      )}
    </span>
  );
}
