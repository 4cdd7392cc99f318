"""The 24 cards and their notation: rank, then suit, as in AH or 10S."""

from collections.abc import Iterable
from enum import IntEnum

from yatzy.errors import InvalidInputError, not_a
from yatzy.games.settings import read_list

PLAYERS = 3
PACKET = 4
HAND_SIZE = 2 * PACKET


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return self.name.lower()


class Rank(IntEnum):
    NINE = 0
    JACK = 1
    QUEEN = 2
    KING = 3
    TEN = 4
    ACE = 5


RANK_POINTS = (0, 2, 3, 4, 10, 11)
RANK_SIGNS = ("9", "J", "Q", "K", "10", "A")
_SUITS = tuple(Suit)
_RANKS = tuple(Rank)


class Card(int):
    """Its number, 6 · suit + rank, is its place in an unshuffled deck."""

    __slots__ = ()

    @staticmethod
    def of(suit: Suit, rank: Rank) -> "Card":
        return DECK[len(_RANKS) * suit + rank]

    @staticmethod
    def read(given: object, field: str = "card") -> "Card":
        card = CARD_SPELLINGS.get(squeezed(given)) if isinstance(given, str) else None
        if card is None:
            form = "a rank (9, J, Q, K, 10, A) and a suit (C, D, H, S), as in AH"
            raise not_a("bad_card", field, given, "a card", form)
        return card

    @property
    def suit(self) -> Suit:
        return _SUITS[self // len(_RANKS)]

    @property
    def rank(self) -> Rank:
        return _RANKS[self % len(_RANKS)]

    @property
    def points(self) -> int:
        return RANK_POINTS[self.rank]

    @property
    def spouse(self) -> "Card | None":
        """The other card of a marriage."""
        if self.rank is Rank.KING:
            return Card.of(self.suit, Rank.QUEEN)
        return Card.of(self.suit, Rank.KING) if self.rank is Rank.QUEEN else None

    def __repr__(self) -> str:
        return RANK_SIGNS[self.rank] + self.suit.name[0]


Hand = frozenset[Card]
DECK = tuple(Card(number) for number in range(PLAYERS * HAND_SIZE))

_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "-_,\ufe0e\ufe0f")


def squeezed(text: str) -> str:
    """Typed text without what carries no meaning: case, spaces and dashes."""
    return "".join(text.casefold().translate(_SUIT_SIGNS).split())


def _spellings(card: Card) -> Iterable[str]:
    ranks = [RANK_SIGNS[card.rank].lower(), *(["t"] if card.rank is Rank.TEN else [])]
    suit = str(card.suit)
    for rank in ranks:
        yield rank + suit[0]
        yield suit[0] + rank
    yield f"{card.rank.name.lower()}of{suit}"


CARD_SPELLINGS = {spelling: card for card in DECK for spelling in _spellings(card)}


def read_cards(given: object, field: str) -> tuple[Card, ...]:
    """Different cards, from a list or from one string such as "AH 10H 9S"."""
    names = given.replace(",", " ").split() if isinstance(given, str) else given
    listed = read_list(names, len(DECK), field, "bad_cards", "cards")
    cards = tuple(Card.read(name, field) for name in listed)
    refuse_repeats(cards, field)
    return cards


def read_hands(given: object) -> list[tuple[Card, ...]]:
    """The whole deck, as three hands of eight."""
    three = given if isinstance(given, list | tuple) and len(given) == PLAYERS else ()
    hands = [read_cards(hand, "hands") for hand in three]
    if not hands or any(len(hand) != HAND_SIZE for hand in hands):
        message = f"hands must be {PLAYERS} lists of {HAND_SIZE} cards"
        raise InvalidInputError("bad_cards", message, field="hands")
    refuse_repeats((card for hand in hands for card in hand), "hands")
    return hands


def refuse_repeats(cards: Iterable[Card], field: str) -> None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise InvalidInputError("bad_cards", f"{card} appears twice", field=field)
        seen.add(card)


def names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
