import { defineTexts } from "../ui/i18n";

export const t = defineTexts({
  nb: {
    inaccuracy: "Unøyaktighet",
    blunder: "Tabbe",
    turning_point: "Vendepunkt",
    from: "fra {loss} i tap",
    for_the_win: "Spilt for seier",
  },
  en: {
    inaccuracy: "Inaccuracy",
    blunder: "Blunder",
    turning_point: "Turning point",
    from: "from a loss of {loss}",
    for_the_win: "Played to win",
  },
  pl: {
    inaccuracy: "Niedokładność",
    blunder: "Błąd",
    turning_point: "Punkt zwrotny",
    from: "od straty {loss}",
    for_the_win: "Gra o wygraną",
  },
});
