import { defineTexts } from "../core/i18n.js";

export const t = defineTexts({
  nb: {
    out: "Vernet svarer ikke",
    "out.about":
      "Vernet får ikke sjekket dette trekket. Spiller du likevel, er du uten vern til det er tilbake.",
    "out.anyway": "Spill likevel",
  },
  en: {
    out: "The guard is out",
    "out.about":
      "The guard cannot check this move. If you play anyway, you are unguarded until it is back.",
    "out.anyway": "Play anyway",
  },
  pl: {
    out: "Strażnik nie odpowiada",
    "out.about":
      "Strażnik nie może sprawdzić tego ruchu. Jeśli zagrasz mimo to, grasz bez niego, dopóki nie wróci.",
    "out.anyway": "Graj mimo to",
  },
});
