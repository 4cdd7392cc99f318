import { defineTexts } from "../core/i18n.js";

export const t = defineTexts({
  nb: {
    title: "Regler",
    "title.of": "Regler for {title}",
    unknown: "Det spillet har vi ikke. Her er spillene vi har.",
    all: "Alle spill og forskjellene",
    advice: "Slik virker rådene",
    house_rules: "Husregler",
    "house_rules.about": "Verten velger husregler i venterommet, og alle ved bordet ser dem.",
    usually: "Standard: {value}.",
    tips: "Tips",
  },
  en: {
    title: "Rules",
    "title.of": "Rules of {title}",
    unknown: "We do not have that game. Here are the games that we have.",
    all: "All games, and how they differ",
    advice: "How advice works",
    house_rules: "House rules",
    "house_rules.about": "The host picks house rules in the waiting room, and everyone sees them.",
    usually: "Default: {value}.",
    tips: "Tips",
  },
  pl: {
    title: "Zasady",
    "title.of": "Zasady gry {title}",
    unknown: "Nie mamy takiej gry. Oto gry, które mamy.",
    all: "Wszystkie gry i różnice",
    advice: "Jak działają porady",
    house_rules: "Zasady domowe",
    "house_rules.about": "Gospodarz wybiera zasady domowe w poczekalni i wszyscy je widzą.",
    usually: "Domyślnie: {value}.",
    tips: "Wskazówki",
  },
});
