/** A table that is one game alone, with dice that others have too. So is that game's record. */

import { t } from "../site/texts";

type Shared = { day?: string | null; challenge?: string | null };

export function isOneGame({ day, challenge }: Shared) {
  return Boolean(day || challenge);
}

export function oneGameTitle({ day, challenge }: Shared) {
  if (day) return t("link.daily");
  return challenge ? t("challenge") : null;
}

/** The page that sets the game beside the others with its dice. */
export function outcomeAddress({ day, challenge }: Shared) {
  return challenge ? `/c/${challenge}` : `/daily?day=${day}`;
}
