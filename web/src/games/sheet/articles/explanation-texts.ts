import { defineTexts } from "../../../ui/i18n";

export const t = defineTexts({
  nb: {
    levels: "De fire nivåene",
    "levels.text":
      "Nivåene viser mer eller mindre, men alt er riktig regnet, eller merket som anslag.",
    "level.1": "1 · Vern",
    "level.1.text":
      "Spør «er du sikker?» når et omkast i verste fall kan koste {risk} poeng eller mer, og når du fører under {share} av det beste du kunne ført. Du bestemmer selv, og ingen andre ser at det spurte. Vernet ser ikke på hvor sannsynlig uhellet er, og ikke på resten av partiet.",
    "level.2": "2 · Kandidater",
    "level.2.text":
      "Viser de tre rutene med høyest forventning denne turen, i alfabetisk rekkefølge. Det sier ikke hva du bør holde, og ser verken bonusen eller senere turer.",
    "level.3": "3 · Beste valg",
    "level.3.text":
      "Viser den beste ruta, hva du bør holde, og en tabell over alle ledige ruter. Det regner med bonusen, men spiller på én rute om gangen og ser ikke hva en rute kan være verdt senere. Gjennomgangen måler mot nivå 4, og kan derfor kalle det samme trekket en tabbe.",
    "level.4": "4 · Perfekt spill",
    "level.4.text":
      "Viser hvert lovlige trekk med forventet sluttsum, hva det koster mot det beste, og hvorfor det beste er best. Det ser helt til siste rute er ført, og kan også spille for seieren eller en bestemt sum.",
    "levels.guard":
      "Nivå 2 til 4 har også vernet, men det spør aldri om trekket du nettopp ble anbefalt. Du kan slå det av i menyen ved bordet.",
    "levels.basis":
      "Rådene følger reglene som gjelder ved bordet nå, og bygger bare på terningene og blokka. De vet ikke hva neste kast blir. Bare nivå 4 kan ta hensyn til stillingen.",
    aims: "Poeng, seier eller en bestemt sum",
    "aims.text":
      "Flest poeng i snitt er ikke alltid flest seire. Ligger du langt bak, hjelper ikke noen få sikre poeng, og leder du, trenger du ikke flere. På nivå 4 velger du derfor mål, med knappen ved rådet. De andre ved bordet ser ikke hva du velger.",
    "aim.points": "Flest poeng",
    "aim.points.text":
      "Høyest sluttsum i snitt, uansett stilling. Dette gjelder til du velger noe annet.",
    "aim.win": "Seieren",
    "aim.win.text":
      "Best sjanse for å vinne når de andre også spiller for seier. En delt seier deles likt. Mot slutten av et parti for to er sjansen nøyaktig. Ellers er den som regel et anslag, merket med ≈.",
    "aim.target": "En bestemt sum",
    "aim.target.text":
      "Best sjanse for å nå summen eller mer. Spiller du alene, kan du sikte på å slå rekorden din. Tidlig i partiet kan sjansen være et anslag, merket med ≈, til serveren har regnet ferdig.",
    "aims.ties":
      "Trekk med lik sjanse står etter poeng. Når et annet trekk gir flere poeng, sier rådet hva det gir, og hvorfor sjansen likevel er mindre.",
    "aims.champion":
      "Datamaskinen Mester spiller for seieren på samme måte, mens Perfekt spiller for poeng. Verten kan også vise alles vinnersjanse ved navnene.",
    expectation: "Hva er en forventning?",
    "expectation.text":
      "Forventningen er det du ville fått i snitt om du spilte den samme situasjonen svært mange ganger. En rutes forventning er snittet når du bruker resten av turens kast på bare den ruta.",
    example:
      "Du har ett kast igjen og kaster om terningen som skiller seg ut. Én av {one_in} ganger blir det {box} og {points} poeng, ellers ingenting. I snitt blir det:",
    "example.sure":
      "På {sure_box} har du {sure_points} sikre poeng. Det er mer enn {expectation}, selv om {points} frister.",
    by_box: "Hver rutes forventning fra starten av en tur",
    box: "Rute",
    expected: "Forventet",
    counting: "Alt er talt opp",
    "counting.text":
      "Når rekkefølgen ikke teller, kan {dice} terninger ligge på {hands} måter, og det finnes {holds} ulike sett å holde. Maskinen går gjennom alle, med riktig sannsynlighet for hvert utfall. Den gjetter ikke.",
    "counting.par":
      "Nivå 4 gjør det samme for hver blokk som kan oppstå, bakfra fra siste tur. Slik vet vi at perfekt spill gir {par} poeng i snitt med disse reglene.",
    "counting.quoted":
      "Har du lest at svaret er 248,63? Det tallet kommer fra en avhandling der programmet ga poeng for ett enkelt par i ruta To par. Med den samme feilen får vi også 248,63.",
    "counting.saved": "Nivå 4 regner også med hva et spart kast er verdt senere.",
    bonus: "Hva betyr «med bonus»?",
    "bonus.text":
      "Bonusen er {count} poeng for minst {threshold} på øvre del. Derfor er poeng der oppe verdt mer enn de ser ut til.",
    "bonus.no_stake": "Ingenting med disse reglene, for her er det ingen bonus å spille om.",
    "bonus.term":
      "Nivå 3 legger til bonusen ganger sjansen for å nå den, dersom hver ledige rute på øvre del får én tur for seg. På en tom blokk er dette tillegget {term} poeng.",
    "bonus.rate": "Til sammenligning gir perfekt spill bonus i {rate} av partiene.",
    review: "Slik dømmer gjennomgangen",
    "review.loss":
      "Gjennomgangen åpnes når partiet er over. Hvert valg måles mot det du visste da, så et dårlig kast etterpå gir ingen anmerkning. Tapet er forventet sluttsum etter det beste trekket minus forventet sluttsum etter ditt. Det beste trekket taper 0. Større tap får et merke:",
    "review.luck":
      "Flaksen i et kast er hvor mye det løftet eller senket forventet sluttsum. Par er det perfekt spill gir i snitt, og flyttes hvis reglene endres underveis. Regnestykket går alltid opp:",
    "review.win":
      "Med motspillere viser gjennomgangen også hvordan vinnersjansene svingte. Et trekk som ga fra seg poeng for å vinne oftere, regnes ikke som feil, men poengene står fortsatt i tapet.",
    "review.formula": "sum = par + flaks − tap",
    "review.yardstick":
      "Du kan også måle mot målestokken: en god spiller som regner ut turen sin nøyaktig, men setter en fast pris på hver ledige rute. Den ligner mer på det et menneske kan få til.",
    "review.device": "Gjennomgangen lagres bare på enheten din. Serveren tar ikke vare på den.",
  },
  en: {
    levels: "The four levels",
    "levels.text":
      "The levels reveal more or less, but whatever they reveal is correct, or marked as an estimate.",
    "level.1": "1 · Guard",
    "level.1.text":
      "Asks “are you sure?” when a reroll could at worst cost {risk} points or more, and when you enter under {share} of the best entry on offer. You decide, and no one else sees that it asked. It does not see how likely the mishap is, nor the rest of the game.",
    "level.2": "2 · Candidates",
    "level.2.text":
      "Shows the three boxes with the highest expectation this turn, in alphabetical order. It does not say what to hold, and sees neither the bonus nor later turns.",
    "level.3": "3 · Best choice",
    "level.3.text":
      "Shows the best box, what to hold, and a table of every open box. It counts the bonus, but plays for one box at a time and does not see what a box may be worth later. The review measures against level 4, and so may call the same move a blunder.",
    "level.4": "4 · Perfect play",
    "level.4.text":
      "Shows every legal move with its expected final score, its cost against the best, and why the best is best. It sees all the way to the last box, and can also play for the win or for a total.",
    "levels.guard":
      "Levels 2 to 4 have the guard too, but it never questions the move that you were just advised to make. You can mute it in the table’s menu.",
    "levels.basis":
      "Advice follows the table’s rules as they are now, and rests on the dice and the sheet alone. It does not know the next roll. Only level 4 can take the standings into account.",
    aims: "Points, the win, or a total",
    "aims.text":
      "The most points on average is not always the most wins. Far behind, a few safe points do not help, and well ahead, you need no more. So at level 4 you choose an aim, with the button beside the advice. The others at the table do not see your choice.",
    "aim.points": "The most points",
    "aim.points.text":
      "The highest final score on average, whatever the standings. This holds until you choose otherwise.",
    "aim.win": "The win",
    "aim.win.text":
      "The best chance of winning when the others play to win too. A shared win is split evenly. Near the end of a game for two, the chance is exact. Otherwise it is mostly an estimate, marked with ≈.",
    "aim.target": "A total",
    "aim.target.text":
      "The best chance of reaching that total or more. Alone, you can aim to beat your own best. Early in a game, the chance may be an estimate, marked with ≈, until the server has worked it out.",
    "aims.ties":
      "Moves of equal chance go by their points. When another move gives more points, the advice says what it gives, and why its chance is lower all the same.",
    "aims.champion":
      "The computer player Champion plays for the win in the same way, while Perfect plays for points. The host can also show everyone’s chance of winning by the names.",
    expectation: "What is an expectation?",
    "expectation.text":
      "The expectation is what you would get on average if you played the same situation a great many times. A box’s expectation is that average when you spend the rest of the turn’s rolls on that box alone.",
    example:
      "You have one roll left, and roll the odd die again. One time in {one_in} you get {box} and {points} points, and otherwise nothing. On average that is:",
    "example.sure":
      "In {sure_box} you have a sure {sure_points}. That is more than {expectation}, however tempting the {points} may be.",
    by_box: "Each box’s expectation from the start of a turn",
    box: "Box",
    expected: "Expected",
    counting: "Everything is counted",
    "counting.text":
      "When their order does not matter, {dice} dice can lie in {hands} ways, and there are {holds} different holds. The engine goes through them all, with the true chance of each outcome. It does not guess.",
    "counting.par":
      "Level 4 does the same for every sheet that can arise, backwards from the last turn. That is how we know that perfect play averages {par} points under these rules.",
    "counting.quoted":
      "Have you read that the answer is 248.63? That figure comes from a thesis whose program scored a single pair in Two pairs. With the same slip, we get 248.63 too.",
    "counting.saved": "Level 4 also counts what a saved roll is worth later.",
    bonus: "What does “with bonus” mean?",
    "bonus.text": {
      one: "The bonus is {count} point for at least {threshold} in the upper section. So points up there are worth more than they look.",
      other:
        "The bonus is {count} points for at least {threshold} in the upper section. So points up there are worth more than they look.",
    },
    "bonus.no_stake": "Nothing under these rules, for here there is no bonus to play for.",
    "bonus.term":
      "Level 3 adds the bonus times the chance of reaching it if each open upper box gets one turn to itself. On an empty sheet that term is {term} points.",
    "bonus.rate": "By comparison, perfect play earns the bonus in {rate} of games.",
    review: "How the review judges",
    "review.loss":
      "The review opens when the game is over. Each choice is measured by what you knew then, so a bad roll afterwards costs no mark. The loss is the expected final score after the best move, less that after yours. The best move loses 0. Greater losses get a mark:",
    "review.luck":
      "A roll’s luck is how far it raised or lowered the expected final score. Par is what perfect play averages, and it moves if the rules change during the game. The sum always comes out:",
    "review.win":
      "With opponents, the review also shows how the chances of winning swung. A move that gave up points to win more often is not marked as a mistake, though its points still count in the loss.",
    "review.formula": "total = par + luck − loss",
    "review.yardstick":
      "You can also measure against the yardstick: a good player who works out the turn exactly, but puts a fixed price on each open box. It is closer to what a person can manage.",
    "review.device": "The review is kept on your device alone. The server stores none.",
  },
  pl: {
    levels: "Cztery poziomy",
    "levels.text":
      "Poziomy pokazują mniej lub więcej, ale wszystko, co pokazują, jest dokładne albo oznaczone jako szacunek.",
    "level.1": "1 · Strażnik",
    "level.1.text":
      "Pyta „na pewno?”, gdy przerzut może w najgorszym razie kosztować co najmniej {risk} pkt i gdy zapisujesz mniej niż {share} najlepszego możliwego zapisu. Decyzja należy do ciebie i nikt inny nie widzi pytania. Strażnik nie wie, jak prawdopodobny jest pech, i nie patrzy na resztę partii.",
    "level.2": "2 · Kandydaci",
    "level.2.text":
      "Pokazuje alfabetycznie trzy pola o najwyższej wartości oczekiwanej w tej kolejce. Nie mówi, co zostawić, i nie widzi premii ani dalszych kolejek.",
    "level.3": "3 · Najlepszy wybór",
    "level.3.text":
      "Pokazuje najlepsze pole, kości do zostawienia i zestawienie wszystkich wolnych pól. Uwzględnia premię, ale gra na jedno pole naraz i nie widzi, ile pole może być warte później. Przegląd porównuje z poziomem 4, więc może uznać ten sam ruch za błąd.",
    "level.4": "4 · Gra doskonała",
    "level.4.text":
      "Pokazuje każdy dozwolony ruch z oczekiwanym wynikiem końcowym i kosztem wobec najlepszego oraz wyjaśnia, dlaczego najlepszy jest najlepszy. Widzi aż do ostatniego pola i potrafi też grać o wygraną albo o konkretny wynik.",
    "levels.guard":
      "Poziomy od 2 do 4 też mają strażnika, ale nie pyta on nigdy o ruch, który właśnie ci doradzono. Możesz go wyciszyć w menu stołu.",
    "levels.basis":
      "Porady trzymają się aktualnych zasad stołu i opierają tylko na kościach i tabeli. Nie znają następnego rzutu. Tylko poziom 4 potrafi uwzględnić wyniki innych.",
    aims: "Punkty, wygrana albo konkretny wynik",
    "aims.text":
      "Najwięcej punktów to nie zawsze najwięcej wygranych. Przy dużej stracie kilka pewnych punktów nie pomoże, a przy dużej przewadze więcej nie trzeba. Dlatego na poziomie 4 wybierasz cel przyciskiem obok porady. Inni przy stole nie widzą twojego wyboru.",
    "aim.points": "Najwięcej punktów",
    "aim.points.text":
      "Najwyższy średni wynik, bez względu na rywali. Obowiązuje, dopóki nie wybierzesz inaczej.",
    "aim.win": "Wygrana",
    "aim.win.text":
      "Największa szansa na wygraną, gdy inni też o nią grają. Wspólna wygrana dzieli się po równo. Pod koniec partii dwóch osób szansa jest dokładna. Poza tym to zwykle szacunek, oznaczony znakiem ≈.",
    "aim.target": "Konkretny wynik",
    "aim.target.text":
      "Największa szansa na taki wynik lub wyższy. Grając solo, możesz celować w pobicie swojego rekordu. Na początku partii szansa może być szacunkowa (ze znakiem ≈), dopóki serwer nie skończy obliczeń.",
    "aims.ties":
      "O kolejności ruchów z równą szansą decydują punkty. Gdy inny ruch daje więcej punktów, porada mówi, ile daje i dlaczego jego szansa jest mimo to mniejsza.",
    "aims.champion":
      "Komputerowy Mistrz gra o wygraną w ten sam sposób, a Doskonały gra na punkty. Gospodarz może też pokazać przy imionach szanse wszystkich na wygraną.",
    expectation: "Co to jest wartość oczekiwana?",
    "expectation.text":
      "To średni wynik z bardzo wielu powtórzeń tej samej sytuacji. Wartość oczekiwana pola to taka średnia, gdy pozostałe rzuty w kolejce poświęcasz tylko temu polu.",
    example:
      "Został ci jeden rzut i przerzucasz kość, która nie pasuje. Raz na {one_in} wypadnie {box} za {points} pkt, a w innym razie nic. Średnio daje to:",
    "example.sure":
      "W polu {sure_box} masz pewne {sure_points} pkt. To więcej niż {expectation}, choć {points} kusi.",
    by_box: "Wartość oczekiwana każdego pola na początku kolejki",
    box: "Pole",
    expected: "Średnio",
    counting: "Wszystko jest policzone",
    "counting.text":
      "Gdy kolejność się nie liczy, liczba układów {dice} kości to {hands}, a liczba zestawów do zostawienia to {holds}. Program sprawdza wszystkie, z dokładną szansą każdego wyniku. Nie zgaduje.",
    "counting.par":
      "Poziom 4 robi to samo dla każdej możliwej tabeli, od ostatniej kolejki wstecz. Stąd wiemy, że gra doskonała daje przy tych zasadach średnio {par} pkt.",
    "counting.quoted":
      "Często podaje się wynik 248,63. Pochodzi on z pracy, której program dawał punkty za jedną parę w polu Dwie pary. Z tym samym błędem my też otrzymujemy 248,63.",
    "counting.saved": "Poziom 4 liczy też, ile zaoszczędzony rzut będzie wart później.",
    bonus: "Co znaczy „z premią”?",
    "bonus.text":
      "Premia to {count} pkt za co najmniej {threshold} w górnej części. Dlatego punkty na górze są warte więcej, niż się wydaje.",
    "bonus.no_stake": "Przy tych zasadach nic, bo nie ma premii, o którą można grać.",
    "bonus.term":
      "Poziom 3 dodaje premię pomnożoną przez szansę jej zdobycia, jeśli każde wolne górne pole dostanie jedną kolejkę dla siebie. Przy pustej tabeli ten dodatek wynosi {term} pkt.",
    "bonus.rate": "Dla porównania: gra doskonała zdobywa premię w {rate} partii.",
    review: "Jak ocenia przegląd",
    "review.loss":
      "Przegląd otwiera się po zakończeniu partii. Każdy wybór jest oceniany według tego, co było wtedy wiadomo, więc późniejszy zły rzut nic nie kosztuje. Strata to oczekiwany wynik po najlepszym ruchu minus oczekiwany wynik po twoim. Najlepszy ruch traci 0. Większe straty dostają znak:",
    "review.luck":
      "Szczęście rzutu to tyle, o ile podniósł lub obniżył oczekiwany wynik. Norma to średnia gry doskonałej; przesuwa się, gdy zasady zmienią się w trakcie. Rachunek zawsze się zgadza:",
    "review.win":
      "W partii z rywalami przegląd pokazuje też, jak zmieniały się szanse na wygraną. Ruch, który oddał punkty, by częściej wygrywać, nie jest oznaczany jako błąd, choć te punkty nadal liczą się do straty.",
    "review.formula": "wynik = norma + szczęście − strata",
    "review.yardstick":
      "Możesz też porównać się ze wzorcem: dobrym graczem, który dokładnie liczy swoją kolejkę, ale każdemu wolnemu polu nadaje stałą cenę. To bliższe możliwościom człowieka.",
    "review.device":
      "Przegląd jest zapisywany tylko na twoim urządzeniu. Serwer go nie przechowuje.",
  },
});
