"""The three paper sheets, as rows of boxes."""

from dataclasses import dataclass

from yatzy.games.sheet.scoring import AllDice, Face, Groups, Scoring, Straight

UPPER_BOXES = 6
LANGUAGES = ("en", "nb", "pl")

_LABELS = {
    "ones": ("Ones", "Enere", "Jedynki"),
    "twos": ("Twos", "Toere", "Dwójki"),
    "threes": ("Threes", "Treere", "Trójki"),
    "fours": ("Fours", "Firere", "Czwórki"),
    "fives": ("Fives", "Femmere", "Piątki"),
    "sixes": ("Sixes", "Seksere", "Szóstki"),
    "one_pair": ("One pair", "Ett par", "Para"),
    "two_pairs": ("Two pairs", "To par", "Dwie pary"),
    "three_pairs": ("Three pairs", "Tre par", "Trzy pary"),
    "three_of_a_kind": ("Three of a kind", "Tre like", "Trzy jednakowe"),
    "four_of_a_kind": ("Four of a kind", "Fire like", "Cztery jednakowe"),
    "five_of_a_kind": ("Five of a kind", "Fem like", "Pięć jednakowych"),
    "small_straight": ("Small straight", "Liten straight", "Mały strit"),
    "large_straight": ("Large straight", "Stor straight", "Duży strit"),
    "full_straight": ("Full straight", "Full straight", "Pełny strit"),
    "full_house": ("Full house", "Hus", "Ful"),
    "cabin": ("Cabin", "Hytte", "Chatka"),
    "house": ("House", "Hus", "Dom"),
    "tower": ("Tower", "Tårn", "Wieża"),
    "chance": ("Chance", "Sjanse", "Szansa"),
    "yatzy": ("Yatzy", "Yatzy", "Yatzy"),
}


@dataclass(frozen=True, slots=True)
class Box:
    name: str
    scoring: Scoring
    # What a joker pays here, where that is more than the dice would give.
    joker_points: int | None = None

    def __str__(self) -> str:
        return self.name

    def label(self, language: str = "en") -> str:
        """The name printed on the sheet; English for a language that we lack."""
        return _LABELS[self.name][LANGUAGES.index(language) if language in LANGUAGES else 0]


def _alike(*sizes: int, fixed: int | None = None, counts_all_dice: bool = False) -> Groups:
    return Groups((sizes,), fixed, counts_all_dice)


_UPPER = tuple(
    Box(name, Face(face))
    for face, name in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), start=1)
)
_ONE_PAIR = Box("one_pair", _alike(2))
_TWO_PAIRS = Box("two_pairs", _alike(2, 2))
_THREE_ALIKE = Box("three_of_a_kind", _alike(3))
_FOUR_ALIKE = Box("four_of_a_kind", _alike(4))
_ONE_TO_FIVE = Box("small_straight", Straight(5, starts=(1,), fixed=15))
_TWO_TO_SIX = Box("large_straight", Straight(5, starts=(2,), fixed=20))
_CHANCE = Box("chance", AllDice())
_FIVE_DICE_YATZY = Box("yatzy", _alike(5, fixed=50))

SCANDINAVIAN_BOXES = (
    *_UPPER,
    _ONE_PAIR,
    _TWO_PAIRS,
    _THREE_ALIKE,
    _FOUR_ALIKE,
    _ONE_TO_FIVE,
    _TWO_TO_SIX,
    Box("full_house", _alike(3, 2)),
    _CHANCE,
    _FIVE_DICE_YATZY,
)

AMERICAN_BOXES = (
    *_UPPER,
    Box("three_of_a_kind", _alike(3, counts_all_dice=True)),
    Box("four_of_a_kind", _alike(4, counts_all_dice=True)),
    Box("full_house", _alike(3, 2, fixed=25), joker_points=25),
    Box("small_straight", Straight(4, starts=(1, 2, 3), fixed=30), joker_points=30),
    Box("large_straight", Straight(5, starts=(1, 2), fixed=40), joker_points=40),
    _FIVE_DICE_YATZY,
    _CHANCE,
)

MAXI_BOXES = (
    *_UPPER,
    _ONE_PAIR,
    _TWO_PAIRS,
    Box("three_pairs", _alike(2, 2, 2)),
    _THREE_ALIKE,
    _FOUR_ALIKE,
    Box("five_of_a_kind", _alike(5)),
    _ONE_TO_FIVE,
    _TWO_TO_SIX,
    Box("full_straight", Straight(6, starts=(1,), fixed=21)),
    Box("cabin", _alike(3, 2)),
    Box("house", _alike(3, 3)),
    Box("tower", _alike(4, 2)),
    _CHANCE,
    Box("yatzy", _alike(6, fixed=100)),
)
