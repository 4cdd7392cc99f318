import { defineTexts } from "../ui/i18n";

export const t = defineTexts({
  nb: { you: "Du", player: "Spiller {number}" },
  en: { you: "You", player: "Player {number}" },
  pl: { you: "Ty", player: "Gracz {number}" },
});
