import { defineTexts } from "../ui/i18n";

export const t = defineTexts({
  nb: {
    title: "Mine partier",
    progress: "Fremgang",
    "fault.storage_full":
      "Lagringsplassen er full, så nye partier blir borte når du lukker siden. Eksporter og slett gamle under Mine partier.",
    "fault.storage_blocked":
      "Nettleseren tillater ikke lagring, så partiene blir borte når du lukker siden.",
    "fault.storage_held":
      "En eldre fane holder på partiene dine. Lukk de andre Yatzy-fanene og last inn siden på nytt.",
  },
  en: {
    title: "My games",
    progress: "Progress",
    "fault.storage_full":
      "Storage is full, so new games are gone when you close the page. Export and delete old ones under My games.",
    "fault.storage_blocked":
      "The browser does not allow storage, so your games are gone when you close the page.",
    "fault.storage_held":
      "An older tab is holding your games. Close the other Yatzy tabs and reload this page.",
  },
  pl: {
    title: "Moje partie",
    progress: "Postępy",
    "fault.storage_full":
      "Brak miejsca, więc nowe partie znikną po zamknięciu strony. Wyeksportuj i usuń stare w Moich partiach.",
    "fault.storage_blocked":
      "Przeglądarka nie pozwala na zapis, więc partie znikną po zamknięciu strony.",
    "fault.storage_held":
      "Starsza karta blokuje twoje partie. Zamknij pozostałe karty Yatzy i odśwież stronę.",
  },
});
