import { defineTexts } from "../ui/i18n";

export const t = defineTexts({
  nb: {
    share: "Del partiet",
    "share.about":
      "Alle som har lenken, ser dette partiet med navn, poeng og trekk, så lenge bordet finnes. De kommer ikke inn til bordet.",
    "share.text": "Se dette partiet!",
    link: "Lenke til partiet",
    "link.coming": "Lager lenken …",
    dead: "Lenken virker ikke",
    "dead.about": "Bordet der partiet ble spilt, er slettet, eller lenken er ikke hel.",
    "error.no_such_game": "Bordet har ikke dette partiet, så det kan ikke deles.",
    "error.no_such_table": "Bordet er slettet, så partiet kan ikke deles.",
    challenge: "Utfordre en venn",
    "challenge.about":
      "Med denne lenken får en venn spille med de samme terningene som deg, og ser så de to partiene side om side.",
    "challenge.text": "Jeg fikk {total} poeng. Slår du det med de samme terningene?",
    outcome: "Se hvordan det gikk",
    reply: "Send resultatet",
    "reply.about":
      "Send denne lenken til den som utfordret deg. Den viser de to partiene side om side.",
    "reply.text": "Jeg fikk {total} poeng med terningene dine.",
    until: "Lenken virker minst til {date}.",
  },
  en: {
    share: "Share the game",
    "share.about":
      "Anyone with the link sees this game, with its names, scores and moves, for as long as the table lasts. They get no way into the table.",
    "share.text": "Look at this game!",
    link: "Link to the game",
    "link.coming": "Making the link …",
    dead: "This link does not work",
    "dead.about": "The table where the game was played is gone, or the link is not whole.",
    "error.no_such_game": "The table does not have this game, so it cannot be shared.",
    "error.no_such_table": "The table is gone, so the game cannot be shared.",
    challenge: "Challenge a friend",
    "challenge.about":
      "With this link a friend plays the same dice as you had, and then sees the two games side by side.",
    "challenge.text": "I scored {total}. Can you beat that with the same dice?",
    outcome: "See how you did",
    reply: "Send your result",
    "reply.about":
      "Send this link to whoever challenged you. It shows them the two games side by side.",
    "reply.text": "I scored {total} with your dice.",
    until: "The link works until at least {date}.",
  },
  pl: {
    share: "Udostępnij partię",
    "share.about":
      "Każdy, kto ma link, zobaczy tę partię z imionami, punktami i ruchami, dopóki istnieje stół. Link nie daje wstępu do stołu.",
    "share.text": "Zobacz tę partię!",
    link: "Link do partii",
    "link.coming": "Tworzenie linku…",
    dead: "Ten link nie działa",
    "dead.about": "Stół, przy którym rozegrano partię, już nie istnieje, albo link jest niepełny.",
    "error.no_such_game": "Stół nie ma tej partii, więc nie można jej udostępnić.",
    "error.no_such_table": "Stół już nie istnieje, więc nie można udostępnić partii.",
    challenge: "Rzuć wyzwanie",
    "challenge.about":
      "Z tym linkiem znajomy zagra tymi samymi kośćmi co ty, a potem zobaczy obie partie obok siebie.",
    "challenge.text": "Mój wynik to {total}. Pobijesz ten wynik tymi samymi kośćmi?",
    outcome: "Zobacz, jak ci poszło",
    reply: "Wyślij swój wynik",
    "reply.about":
      "Wyślij ten link osobie, która rzuciła ci wyzwanie. Zobaczy obie partie obok siebie.",
    "reply.text": "Mój wynik z twoimi kośćmi to {total}.",
    until: "Link działa co najmniej do {date}.",
  },
});
