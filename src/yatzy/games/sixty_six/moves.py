"""The notation of calls and cards."""

from yatzy.errors import not_a
from yatzy.games.sixty_six.cards import CARD_SPELLINGS, DECK, Suit, squeezed
from yatzy.games.sixty_six.contract import Kind

PASS = "pass"
NEVER_BLIND = "never blind"
WARSZAWA = "warszawa"
THROW_IN = "throw in"
PLAY_ON = "play on"
RAISES = ("kontra", "rekontra", "sup", "kontrapartia")
BLIND_CALLS = {f"blind {suit}": suit for suit in Suit}
KOLOR_CALLS = {f"kolor {suit}": suit for suit in Suit}
GAME_CALLS = {"no trumps": Kind.NO_TRUMPS, "mizerka": Kind.MIZERKA, "durch": Kind.DURCH}
CARD_MOVES = {f"play {card}": card for card in DECK}
MOVE_OF_CARD = {card: move for move, card in CARD_MOVES.items()}

# Stored games hold places in this list: add only at its end.
MOVES = (
    *CARD_MOVES,
    PASS,
    NEVER_BLIND,
    *BLIND_CALLS,
    *KOLOR_CALLS,
    WARSZAWA,
    *GAME_CALLS,
    THROW_IN,
    PLAY_ON,
    *RAISES,
)

_SPELLINGS = (
    {squeezed(move): move for move in MOVES}
    | {"pas": PASS, "bezatu": "no trumps", "notrump": "no trumps"}
    | {squeezed(move.split()[0] + suit.name[0]): move for move, suit in BLIND_CALLS.items()}
    | {squeezed(move.split()[0] + suit.name[0]): move for move, suit in KOLOR_CALLS.items()}
    | {
        verb + spelling: MOVE_OF_CARD[card]
        for spelling, card in CARD_SPELLINGS.items()
        for verb in ("play", "")
    }
)


def read_move(given: object, field: str = "move") -> str:
    move = _SPELLINGS.get(squeezed(given)) if isinstance(given, str) else None
    if move is None:
        words = ", ".join((PASS, NEVER_BLIND, WARSZAWA, *GAME_CALLS, THROW_IN, PLAY_ON, *RAISES))
        forms = "play CARD (as play AH), blind SUIT, kolor SUIT (clubs, diamonds, hearts, spades)"
        raise not_a("bad_move", field, given, "a move in 66", f"{forms}, {words}")
    return move
