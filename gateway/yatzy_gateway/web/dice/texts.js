import { defineTexts } from "../core/i18n.js";

export const t = defineTexts({
  nb: {
    dice: "Terninger",
    die: "Terning {place}: {face}",
    unrolled: "Terning {place}: ikke kastet",
    held: "holdes",
    suggested: "anbefalt",
    "suggested.short": "tips",
  },
  en: {
    dice: "Dice",
    die: "Die {place}: {face}",
    unrolled: "Die {place}: not rolled",
    held: "held",
    suggested: "suggested",
    "suggested.short": "tip",
  },
  pl: {
    dice: "Kości",
    die: "Kość {place}: {face}",
    unrolled: "Kość {place}: nierzucona",
    held: "zostaje",
    suggested: "polecana",
    "suggested.short": "rada",
  },
});
