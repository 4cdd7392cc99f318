import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: {
    title: "Siden sist",
    games: "Partier som ble ferdige",
    more_games: "Flere partier ble ferdige. Se alle",
    more_lines: "Dette er det siste. Resten står i loggen.",
    read: "Til bordet",
  },
  en: {
    title: "Since you last looked",
    games: "Games that ended",
    more_games: "More games ended. See them all",
    more_lines: "This is the latest. The log has the rest.",
    read: "To the table",
  },
  pl: {
    title: "Od ostatniej wizyty",
    games: "Zakończone partie",
    more_games: "Zakończyło się więcej partii. Zobacz wszystkie",
    more_lines: "To najnowsze zdarzenia. Reszta jest w dzienniku.",
    read: "Do stołu",
  },
});
