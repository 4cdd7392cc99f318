import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: {
    shared: "Et delt parti",
    all_games: "Alle partier",
    play: "Spill selv",
    no_game: "Bordet har ikke noe ferdig parti med dette nummeret",
  },
  en: {
    shared: "A shared game",
    all_games: "All games",
    play: "Play a game yourself",
    no_game: "The table has no finished game with that number",
  },
  pl: {
    shared: "Udostępniona partia",
    all_games: "Partie stołu",
    play: "Zagraj i ty",
    no_game: "Stół nie ma zakończonej partii o tym numerze",
  },
});
