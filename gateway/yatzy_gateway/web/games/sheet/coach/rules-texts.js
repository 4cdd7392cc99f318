import { defineTexts } from "../../../core/i18n.js";

export const t = defineTexts({
  nb: {
    play: "Slik spiller du",
    "play.turn":
      "Du har {dice} terninger og inntil {rolls} kast i hver tur. Mellom kastene holder du de terningene du vil, og kaster resten. Du kan også slippe terninger du har holdt før.",
    "play.enter":
      "Når du er fornøyd eller tom for kast, fører du terningene i én ledig rute. Passer de ikke der, stryker du ruta og får 0. Hver rute brukes én gang.",
    "play.end":
      "Partiet er over når alle de {boxes} rutene er fylt. Høyest sum vinner, og lik sum gir delt plass. Vinneren begynner neste parti.",
    saving: "Sparte kast",
    "saving.text":
      "Kast du ikke bruker i en tur, blir spart. Du kan spare så mange du vil, og bruke dem når turens egne kast er brukt opp.",
    upper: "Øvre del",
    lower: "Nedre del",
    "lower.highest": "Kan en rute fylles på flere måter, teller den som gir mest.",
    bonus: "Bonus: {points} poeng når øvre del gir minst {threshold}.",
    "bonus.each": "Det er akkurat {count} terninger av hver verdi.",
    again: "{box} en gang til",
    "again.ordinary": "Er ruta {box} fylt, føres en ny {box} som et helt vanlig kast.",
    "again.extra": "Har du alt fått poeng i ruta {box}, gir hver nye {box} {extra} poeng ekstra.",
    "again.joker":
      "Er både ruta {box} og den tilhørende ruta på øvre del fylt, er kastet en joker. Den gir full pott i {boxes}.",
    "again.forced":
      "Kastet må føres i sin egen rute på øvre del hvis den er ledig, ellers på nedre del. Er den også full, må du stryke en rute på øvre del.",
    "score.face": "Summen av terningene som viser {face}.",
    "score.all_dice": "Hva som helst. Gir summen av alle terningene.",
    "score.fixed": "{needs}. Gir {points} poeng.",
    "score.whole_sum": "{needs}. Gir summen av alle terningene.",
    "score.their_sum": "{needs}. Gir summen av disse.",
    alike: "{count} like",
    of_other_faces: "{groups}, av hver sin verdi",
    in_a_row: "{count} på rad",
    differences: "Forskjellene mellom blokkene",
    same_boxes: "{games} har de samme rutene.",
    "row.dice": "Terninger",
    "row.boxes": "Ruter",
    "row.bonus": "Bonus",
    "row.extra": "Ny Yatzy",
    "row.joker": "Joker",
    "row.saving": "Sparte kast",
    yes: "Ja",
    "brief.bonus": "{points} ved {threshold}",
    "brief.straight": "{points} for {run}",
    "brief.all": "sum av alle",
    "brief.some": "sum av {count}",
    tips: "Tips",
    "tips.par":
      "Perfekt spill gir {par} poeng i snitt. Tallene under gjelder når du spiller perfekt videre.",
    "tips.without_table":
      "Perfekt spill er ikke regnet ut for denne blokka ennå. Inntil da ser du her hva hver rute gir i snitt når du bruker en hel tur på den.",
    "tip.box": "Rute",
    "tip.a_turn": "Poeng i snitt",
    "tip.surplus": "Hent bonusen på de høye tallene",
    "tip.surplus.text":
      "Én sekser for mye betaler for seks enere som mangler. Derfor betyr antallet seksere langt mer enn antallet enere:",
    "tip.first_turn": "Ført i første tur",
    "tip.bonus_chance": "Sjanse for bonus",
    "tip.final": "Forventet sluttsum",
    "tip.move": "Trekk",
    "tip.pair": "Bygg på paret framfor å jage straight",
    "tip.draw": "Her lønner det seg å jage straight",
    "tip.pair.text": "Partiets første kast er",
    "tip.chance": "Spar Sjanse som nødutgang",
    "tip.chance.text":
      "Sjanse tar imot ethvert kast. På en tom blokk er ruta verdt {first} poeng, og selv som siste rute gir den {last} i snitt. Ikke bruk den på en lav sum tidlig.",
    "tip.cheapest": "Må du stryke, er {box} billigst",
    "tip.cheapest.text":
      "Å miste {box} på en tom blokk koster {cost} poeng, bonussjansen medregnet. Dyrest er {dearest}, som koster {most}.",
  },
  en: {
    play: "How to play",
    "play.turn":
      "You have {dice} dice and up to {rolls} rolls a turn. Between rolls you hold any dice you like and roll the rest. You may also release dice that you held before.",
    "play.enter":
      "When you are content or out of rolls, you enter the dice in one open box. If they do not fit, you strike it out for 0. Each box is used once.",
    "play.end":
      "The game ends when all {boxes} boxes are filled. The highest total wins, and equal totals share a place. The winner begins the next game.",
    saving: "Saved rolls",
    "saving.text":
      "Rolls that you leave unused in a turn are saved. You may save any number, and use them once a turn’s own rolls are spent.",
    upper: "Upper section",
    lower: "Lower section",
    "lower.highest": "Where a box can be filled in several ways, the highest counts.",
    bonus: "Bonus: {points} points when the upper section gives at least {threshold}.",
    "bonus.each": "That is exactly {count} dice of each face.",
    again: "A second {box}",
    "again.ordinary": "Once the {box} box is filled, another {box} is entered as an ordinary roll.",
    "again.extra": "If you have scored in the {box} box, each further {box} earns {extra} extra.",
    "again.joker":
      "When both the {box} box and that face’s upper box are filled, the roll is a joker. It counts in full in {boxes}.",
    "again.forced":
      "The roll must go in its own upper box if that is open, and else in the lower section. If that is full too, you strike out an upper box.",
    "score.face": "The sum of the dice that show {face}.",
    "score.all_dice": "Anything. Gives the sum of all the dice.",
    "score.fixed": "{needs}. Gives {points} points.",
    "score.whole_sum": "{needs}. Gives the sum of all the dice.",
    "score.their_sum": "{needs}. Gives the sum of those.",
    alike: "{count} alike",
    of_other_faces: "{groups}, of different faces",
    in_a_row: "{count} in a row",
    differences: "How the sheets differ",
    same_boxes: "{games} have the same boxes.",
    "row.dice": "Dice",
    "row.boxes": "Boxes",
    "row.bonus": "Bonus",
    "row.extra": "Second Yatzy",
    "row.joker": "Joker",
    "row.saving": "Saved rolls",
    yes: "Yes",
    "brief.bonus": "{points} at {threshold}",
    "brief.straight": "{points} for {run}",
    "brief.all": "sum of all",
    "brief.some": "sum of {count}",
    tips: "Tips",
    "tips.par":
      "Perfect play averages {par} points. The figures below hold when you play on perfectly.",
    "tips.without_table":
      "Perfect play has not been worked out for this sheet yet. Until then, here is what each box gives on average when you spend a whole turn on it.",
    "tip.box": "Box",
    "tip.a_turn": "Average points",
    "tip.surplus": "Win the bonus on the high faces",
    "tip.surplus.text":
      "One six to spare pays for six missing ones. So the number of sixes matters far more than the number of ones:",
    "tip.first_turn": "Entered in the first turn",
    "tip.bonus_chance": "Chance of the bonus",
    "tip.final": "Expected final score",
    "tip.move": "Move",
    "tip.pair": "Build on a pair rather than chase a straight",
    "tip.draw": "Here it pays to chase a straight",
    "tip.pair.text": "The game’s first roll is",
    "tip.chance": "Keep Chance as a way out",
    "tip.chance.text":
      "Chance takes any roll. On an empty sheet the box is worth {first} points, and even as the last box it averages {last}. Do not spend it early on a low sum.",
    "tip.cheapest": "If you must strike out, {box} is cheapest",
    "tip.cheapest.text":
      "Losing {box} on an empty sheet costs {cost} points, the chance of the bonus included. The dearest is {dearest}, at {most}.",
  },
  pl: {
    play: "Jak grać",
    "play.turn":
      "Masz {dice} kości i do {rolls} rzutów w kolejce. Między rzutami zostawiasz dowolne kości i rzucasz resztą. Możesz też przerzucić kości zostawione wcześniej.",
    "play.enter":
      "Gdy układ ci odpowiada albo skończą się rzuty, zapisujesz go w jednym wolnym polu. Jeśli nie pasuje, skreślasz pole za 0. Każdego pola używa się raz.",
    "play.end":
      "Partia kończy się po wypełnieniu wszystkich {boxes} pól. Wygrywa najwyższa suma, a równe sumy dzielą miejsce. Następną partię zaczyna zwycięzca.",
    saving: "Zaoszczędzone rzuty",
    "saving.text":
      "Rzuty niewykorzystane w kolejce przechodzą na później. Możesz zebrać ich dowolnie wiele i użyć, gdy skończą się zwykłe rzuty.",
    upper: "Górna część",
    lower: "Dolna część",
    "lower.highest": "Gdy pole można wypełnić na kilka sposobów, liczy się najkorzystniejszy.",
    bonus: "Premia: {points} pkt, gdy górna część daje co najmniej {threshold}.",
    "bonus.each": "To dokładnie po {count} kości każdej wartości.",
    again: "{box} po raz drugi",
    "again.ordinary":
      "Gdy pole {box} jest zajęte, kolejny taki układ zapisuje się jak zwykły rzut.",
    "again.extra":
      "Jeśli masz już punkty w polu {box}, każdy kolejny taki układ daje dodatkowe {extra} pkt.",
    "again.joker":
      "Gdy zajęte są pole {box} i górne pole tej wartości, rzut jest jokerem. Daje pełne punkty w polach {boxes}.",
    "again.forced":
      "Rzut trzeba zapisać w jego górnym polu, jeśli jest wolne, a w innym razie w dolnej części. Gdy i ona jest pełna, skreślasz górne pole.",
    "score.face": "Suma kości, na których wypadło {face}.",
    "score.all_dice": "Dowolny układ. Daje sumę wszystkich kości.",
    "score.fixed": "{needs}. Daje {points} pkt.",
    "score.whole_sum": "{needs}. Daje sumę wszystkich kości.",
    "score.their_sum": "{needs}. Daje sumę tych kości.",
    alike: {
      one: "{count} kość",
      few: "{count} jednakowe",
      many: "{count} jednakowych",
      other: "{count} jednakowych",
    },
    of_other_faces: "{groups}, o różnych wartościach",
    in_a_row: "{count} po kolei",
    differences: "Czym różnią się tabele",
    same_boxes: "{games} mają te same pola.",
    "row.dice": "Kości",
    "row.boxes": "Pola",
    "row.bonus": "Premia",
    "row.extra": "Kolejne Yatzy",
    "row.joker": "Joker",
    "row.saving": "Rzuty na później",
    yes: "Tak",
    "brief.bonus": "{points} od {threshold}",
    "brief.straight": "{points} za {run}",
    "brief.all": "cała suma",
    "brief.some": "suma {count}",
    tips: "Wskazówki",
    "tips.par":
      "Gra doskonała daje średnio {par} pkt. Liczby poniżej zakładają dalszą grę doskonałą.",
    "tips.without_table":
      "Gra doskonała nie została jeszcze policzona dla tej tabeli. Na razie zobacz, ile średnio daje każde pole, gdy poświęcisz mu całą kolejkę.",
    "tip.box": "Pole",
    "tip.a_turn": "Średnio punktów",
    "tip.surplus": "Premię zdobywa się na wysokich oczkach",
    "tip.surplus.text":
      "Jedna dodatkowa szóstka pokrywa sześć brakujących jedynek. Dlatego liczba szóstek znaczy dużo więcej niż liczba jedynek:",
    "tip.first_turn": "Zapis w pierwszej kolejce",
    "tip.bonus_chance": "Szansa na premię",
    "tip.final": "Oczekiwany wynik",
    "tip.move": "Ruch",
    "tip.pair": "Buduj na parze, zamiast gonić strita",
    "tip.draw": "Tu opłaca się gonić strita",
    "tip.pair.text": "Pierwszy rzut w partii to",
    "tip.chance": "Zachowaj Szansę jako wyjście awaryjne",
    "tip.chance.text":
      "Szansa przyjmie każdy rzut. Przy pustej tabeli to pole jest warte {first} pkt, a nawet jako ostatnie daje średnio {last}. Nie wydawaj go wcześnie na niską sumę.",
    "tip.cheapest": "Najtaniej skreślić pole {box}",
    "tip.cheapest.text":
      "Utrata pola {box} przy pustej tabeli kosztuje {cost} pkt, razem z szansą na premię. Najdroższe jest pole {dearest}: {most} pkt.",
  },
});
