"""Rules of thumb for what a hand is good for.

The easy player calls by them, and the strong one uses them to guess what others' calls mean. Each
is a sum over the four suits, so that thousands of hands are judged by table look-up.
"""

from collections.abc import Callable
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.cards import RANK_POINTS, Rank, Suit
from yatzy.games.sixty_six.contract import Kind

Masks = int | NDArray[np.uint32]
Strengths = NDArray[np.float64]

# The strength from which a game is more often made than lost. A unit is about a trick.
PAR = {
    Kind.KOLOR: 6.4,
    Kind.NO_TRUMPS: 4.3,
    Kind.MIZERKA: -1.2,
    Kind.DURCH: -1.2,
    Kind.WARSZAWA: -4.0,
}


def _top_run(ranks: set[Rank]) -> int:
    return len(list(takewhile(ranks.__contains__, reversed(Rank))))


def _sure_tricks(ranks: set[Rank]) -> int:
    """The top cards, and all the rest once those have drawn the others' cards."""
    top = _top_run(ranks)
    return len(ranks) if top and top >= len(Rank) - len(ranks) else top


def _married(ranks: set[Rank]) -> bool:
    return {Rank.KING, Rank.QUEEN} <= ranks


def _as_side_suit(ranks: set[Rank]) -> float:
    guarded_ten = Rank.TEN in ranks and Rank.ACE not in ranks and len(ranks) > 1
    return min(_top_run(ranks), 2) + 0.4 * guarded_ten + 0.8 * _married(ranks)


def _as_trumps(ranks: set[Rank]) -> float:
    return len(ranks) + 1.2 * (Rank.ACE in ranks) + 0.6 * (Rank.TEN in ranks) + 2 * _married(ranks)


def _in_no_trumps(ranks: set[Rank]) -> float:
    return _as_side_suit(ranks) + 0.6 * max(_sure_tricks(ranks) - 2, 0)


def _in_durch(ranks: set[Rank]) -> float:
    return 2 * (_sure_tricks(ranks) - len(ranks))


def _in_mizerka(ranks: set[Rank]) -> float:
    # Since one must beat when able, a card is safe only if no lower card is out against it.
    order = rulings.RANK_ORDER[Kind.MIZERKA]
    highest = max((order.index(rank) for rank in ranks), default=-1)
    return (len(ranks) - highest - 1) / 2


def _in_warszawa(ranks: set[Rank]) -> float:
    return -sum(RANK_POINTS[rank] for rank in ranks) / 10


def _by_holding(judge: Callable[[set[Rank]], float]) -> Strengths:
    holdings = ({rank for rank in Rank if bits >> rank & 1} for bits in range(1 << len(Rank)))
    return np.array([judge(ranks) for ranks in holdings], dtype=np.float64)


_TRUMPS = _by_holding(_as_trumps)
_PLAIN = {
    Kind.KOLOR: _by_holding(_as_side_suit),
    Kind.NO_TRUMPS: _by_holding(_in_no_trumps),
    Kind.MIZERKA: _by_holding(_in_mizerka),
    Kind.DURCH: _by_holding(_in_durch),
    Kind.WARSZAWA: _by_holding(_in_warszawa),
}


def _holding(hands: Masks, suit: Suit) -> NDArray[np.intp]:
    return np.asarray((hands >> len(Rank) * int(suit)) % (1 << len(Rank)), dtype=np.intp)


def strength(hands: Masks, kind: Kind, trump: Suit | None = None) -> Strengths:
    """Higher is better for whoever declares that game."""
    suits = [(_TRUMPS if suit is trump else _PLAIN[kind])[_holding(hands, suit)] for suit in Suit]
    return np.asarray(sum(suits))


def trump_strength(hands: Masks, trump: Suit) -> Strengths:
    return np.asarray(_TRUMPS[_holding(hands, trump)])
