import { defineTexts } from "../core/i18n.js";

export const t = defineTexts({
  nb: {
    yes: "Ja",
    no: "Nei",
    range: "Skriv et helt tall fra {min} til {max}.",
    "range.step": "Skriv et tall fra {min} til {max}, i trinn på {step}.",
  },
  en: {
    yes: "Yes",
    no: "No",
    range: "Enter a whole number from {min} to {max}.",
    "range.step": "Enter a number from {min} to {max}, in steps of {step}.",
  },
  pl: {
    yes: "Tak",
    no: "Nie",
    range: "Wpisz liczbę całkowitą od {min} do {max}.",
    "range.step": "Wpisz liczbę od {min} do {max}, co {step}.",
  },
});
