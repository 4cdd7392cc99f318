import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: {
    share: "Del partiet",
    "share.about":
      "Alle som har lenken, ser dette partiet med navn, poeng og trekk, så lenge bordet finnes. De kommer ikke inn til bordet.",
    "share.text": "Se dette partiet!",
    link: "Lenke til partiet",
    "link.coming": "Lager lenken …",
    shared: "Et delt parti",
    all_games: "Alle partier",
    play: "Spill selv",
    dead: "Lenken virker ikke",
    "dead.about": "Bordet der partiet ble spilt, er slettet, eller lenken er ikke hel.",
    no_game: "Bordet har ikke noe ferdig parti med dette nummeret",
    "error.no_such_game": "Bordet har ikke dette partiet, så det kan ikke deles.",
    "error.no_such_table": "Bordet er slettet, så partiet kan ikke deles.",
  },
  en: {
    share: "Share the game",
    "share.about":
      "Anyone with the link sees this game, with its names, scores and moves, for as long as the table lasts. They get no way into the table.",
    "share.text": "Look at this game!",
    link: "Link to the game",
    "link.coming": "Making the link …",
    shared: "A shared game",
    all_games: "All games",
    play: "Play a game yourself",
    dead: "This link does not work",
    "dead.about": "The table where the game was played is gone, or the link is not whole.",
    no_game: "The table has no finished game with that number",
    "error.no_such_game": "The table does not have this game, so it cannot be shared.",
    "error.no_such_table": "The table is gone, so the game cannot be shared.",
  },
  pl: {
    share: "Udostępnij partię",
    "share.about":
      "Każdy, kto ma link, zobaczy tę partię z imionami, punktami i ruchami, dopóki istnieje stół. Link nie daje wstępu do stołu.",
    "share.text": "Zobacz tę partię!",
    link: "Link do partii",
    "link.coming": "Tworzenie linku…",
    shared: "Udostępniona partia",
    all_games: "Partie stołu",
    play: "Zagraj i ty",
    dead: "Ten link nie działa",
    "dead.about": "Stół, przy którym rozegrano partię, już nie istnieje, albo link jest niepełny.",
    no_game: "Stół nie ma zakończonej partii o tym numerze",
    "error.no_such_game": "Stół nie ma tej partii, więc nie można jej udostępnić.",
    "error.no_such_table": "Stół już nie istnieje, więc nie można udostępnić partii.",
  },
});
