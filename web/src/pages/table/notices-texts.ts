import { defineTexts } from "../../ui/i18n";

export const t = defineTexts({
  nb: {
    label: "Varsler",
    switch: "Varsle meg på denne enheten",
    about:
      "Når det er din tur ved dette bordet, og når et parti begynner eller er ferdig. Aldri mens du ser på.",
    needs_seat: "Varsler er for dem som har en plass.",
    "obstacle.server": "Denne serveren er ikke satt opp til å sende varsler.",
    "obstacle.plain_http": "Varsler krever HTTPS, og denne siden kom over vanlig HTTP.",
    "obstacle.home_screen":
      "På iPhone og iPad må Yatzy ligge på Hjem-skjermen for å kunne varsle. Trykk på Del, legg den til der, og flytt plassen din til appen med en kode.",
    "obstacle.browser": "Denne nettleseren kan ikke ta imot varsler.",
    "obstacle.denied":
      "Varsler er blokkert for denne siden. Tillat dem i nettleserens innstillinger.",
    in_title: "Fanens tittel viser når det er din tur.",
    nudge: "Dult til {name}",
    nudged: "{name} får et dult. Hver spiller kan få ett om dagen.",
    "error.push_not_allowed": "Nettleseren fikk ikke lov til å vise varsler.",
    "error.push_failed":
      "Nettleseren fikk ikke kontakt med varseltjenesten sin. Den kan være slått av, som i et privat vindu.",
    "error.push_off": "Denne serveren er ikke satt opp til å sende varsler.",
    "error.unknown_push_service": "Serveren sender ikke til denne nettleserens varseltjeneste.",
    "error.nobody_to_nudge": "Partiet venter ikke på noen andre nå.",
    "error.not_subscribed": "{name} får ikke varsler fra dette bordet.",
    "error.nudged_already": "{name} har fått dagens dult. Neste kan sendes om {hours} t.",
  },
  en: {
    label: "Notifications",
    switch: "Notify me on this device",
    about:
      "When it is your turn at this table, and when a game begins or is over. Never while you are looking.",
    needs_seat: "Notifications are for those who have a seat.",
    "obstacle.server": "This server is not set up to send notifications.",
    "obstacle.plain_http": "Notifications need HTTPS, and this page came over plain HTTP.",
    "obstacle.home_screen":
      "On an iPhone or iPad, Yatzy can notify only from the Home Screen. Tap Share, add it there, and move your seat to the app with a code.",
    "obstacle.browser": "This browser cannot receive notifications.",
    "obstacle.denied":
      "Notifications are blocked for this site. Allow them in the browser's settings.",
    in_title: "The tab's title shows when it is your turn.",
    nudge: "Nudge {name}",
    nudged: "{name} gets a nudge. Each player can get one a day.",
    "error.push_not_allowed": "The browser was not allowed to show notifications.",
    "error.push_failed":
      "The browser could not reach its push service. That may be switched off, as in a private window.",
    "error.push_off": "This server is not set up to send notifications.",
    "error.unknown_push_service": "The server does not send to this browser's push service.",
    "error.nobody_to_nudge": "The game is not waiting for anyone else now.",
    "error.not_subscribed": "{name} gets no notifications from this table.",
    "error.nudged_already": "{name} has had the day's nudge. The next can be sent in {hours} h.",
  },
  pl: {
    label: "Powiadomienia",
    switch: "Powiadamiaj na tym urządzeniu",
    about:
      "Gdy przy tym stole jest twoja kolej oraz gdy partia się zaczyna lub kończy. Nigdy, gdy patrzysz na stół.",
    needs_seat: "Powiadomienia są dla osób, które mają miejsce.",
    "obstacle.server": "Ten serwer nie ma włączonych powiadomień.",
    "obstacle.plain_http": "Powiadomienia wymagają HTTPS, a ta strona działa przez zwykłe HTTP.",
    "obstacle.home_screen":
      "Na iPhonie i iPadzie Yatzy powiadamia tylko z ekranu początkowego. Stuknij Udostępnij, dodaj tam aplikację i przenieś do niej swoje miejsce kodem.",
    "obstacle.browser": "Ta przeglądarka nie odbiera powiadomień.",
    "obstacle.denied":
      "Powiadomienia z tej strony są zablokowane. Zezwól na nie w ustawieniach przeglądarki.",
    in_title: "Tytuł karty pokazuje, kiedy jest twoja kolej.",
    nudge: "Szturchnij: {name}",
    nudged: "{name} dostanie szturchnięcie. Każdy może dostać jedno dziennie.",
    "error.push_not_allowed": "Przeglądarka nie dostała zgody na powiadomienia.",
    "error.push_failed":
      "Przeglądarka nie połączyła się ze swoją usługą powiadomień. Może być wyłączona, jak w oknie prywatnym.",
    "error.push_off": "Ten serwer nie ma włączonych powiadomień.",
    "error.unknown_push_service": "Serwer nie wysyła do usługi powiadomień tej przeglądarki.",
    "error.nobody_to_nudge": "Partia nie czeka teraz na nikogo innego.",
    "error.not_subscribed": "{name} nie dostaje powiadomień z tego stołu.",
    "error.nudged_already": "{name} ma już dzisiejsze szturchnięcie. Następne za {hours} godz.",
  },
});
