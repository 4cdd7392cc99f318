import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: {
    offline: "Du er uten nett",
    unreachable: "Serveren svarer ikke",
    about: "Yatzy spilles over nett. Denne siden åpner seg selv så snart den får kontakt.",
    retry: "Prøv igjen",
    tables: "Bordene dine venter",
    table: "Bord {code}",
  },
  en: {
    offline: "You are offline",
    unreachable: "The server does not answer",
    about: "Yatzy is played online. This page opens by itself as soon as it gets through.",
    retry: "Try again",
    tables: "Your tables are waiting",
    table: "Table {code}",
  },
  pl: {
    offline: "Brak połączenia z siecią",
    unreachable: "Serwer nie odpowiada",
    about: "W Yatzy gra się przez sieć. Ta strona otworzy się sama, gdy tylko się połączy.",
    retry: "Spróbuj ponownie",
    tables: "Twoje stoły czekają",
    table: "Stół {code}",
  },
});
