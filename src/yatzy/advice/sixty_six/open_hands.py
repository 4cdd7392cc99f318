"""Exact values with all cards face up.

A value is for one player, the subject. In kolor and no trumps it is the grade, negative when the
subject's side loses; in mizerka and durch, 1 or −1. Warszawa has three sides and so no one value:
here the subject plays to end with the fewest card points, and the other two together to give the
subject the most. The value is those points, negated, so that higher is better in every game.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from yatzy._solver import sixty_six as compiled
from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.cards import DECK, PLAYERS, Card, Hand, Suit
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.tricks import Tricks

# One row a deal: three hands, each a mask with one bit a card.
Deals = NDArray[np.uint32]
Values = NDArray[np.int32]

_NO_CARD = -1
_AIMS = dict.fromkeys(rulings.RACES, compiled.Aim.RACE) | {
    Kind.MIZERKA: compiled.Aim.NO_TRICK,
    Kind.DURCH: compiled.Aim.EVERY_TRICK,
    Kind.WARSZAWA: compiled.Aim.FEWEST_POINTS,
}


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def one_deal(hands: Sequence[Hand]) -> Deals:
    return np.array([[mask_of(hand) for hand in hands]], dtype=np.uint32)


def deal_values(
    tricks: Tricks, deals: Deals, subject: int, most_nodes: int | None = None
) -> Values:
    """With `most_nodes`, only as many deals are solved as that much search reaches."""
    problem = _problem(tricks)
    return compiled.values(*problem, deals, subject, (), exact=True, most_nodes=most_nodes)[:, 0]


def card_values(
    tricks: Tricks, deals: Deals, cards: Sequence[Card], most_nodes: int | None = None
) -> Values:
    """A row for each deal and a column for each card, for the player on turn."""
    problem = _problem(tricks)
    return compiled.values(*problem, deals, tricks.turn, cards, exact=True, most_nodes=most_nodes)


def playout_points(tricks: Tricks, deals: Deals, cards: Sequence[Card] = ()) -> Values:
    """Warszawa with each player looking one trick ahead for themselves. It is not exact.

    Final card points by player, deal and first card; without `cards` there is one column.
    """
    problem = _problem(tricks)
    players = range(PLAYERS)
    return -np.array([compiled.values(*problem, deals, p, cards, exact=False) for p in players])


def solve(tricks: Tricks, hands: Sequence[Hand]) -> dict[Card, int]:
    """The value of each card that the player on turn may play, best first."""
    cards = sorted(tricks.playable(hands[tricks.turn]))
    values = card_values(tricks, one_deal(hands), cards)[0].tolist()
    return dict(sorted(zip(cards, values, strict=True), key=lambda pair: -pair[1]))


@cache
def _rules(kind: Kind, trump: Suit | None) -> compiled.Rules:
    tricks = Tricks.opening(Contract(kind, 0, trump))
    marries = tricks.allows_marriage
    return compiled.rules(
        aim=_AIMS[kind],
        beating=[mask_of(tricks.beating(card)) for card in DECK],
        points=[card.points for card in DECK],
        spouse=[1 << card.spouse if marries and card.spouse else 0 for card in DECK],
        marriage=[tricks.marriage_value(card) for card in DECK],
        trumps=mask_of(card for card in DECK if card.suit is trump),
        must_trump=rulings.MUST_TRUMP,
        must_beat=rulings.MUST_BEAT,
        target=rulings.TARGET,
        woda_points=rulings.WODA_POINTS,
        grades=list(rulings.GRADES.values()),
    )


def _problem(tricks: Tricks) -> tuple[compiled.Rules, compiled.Standing]:
    table = [int(play.card) for play in tricks.table]
    return _rules(tricks.contract.kind, tricks.contract.trump), compiled.standing(
        declarer=tricks.contract.declarer,
        leader=tricks.leader,
        table=table + [_NO_CARD] * (PLAYERS - 1 - len(table)),
        tricks=tricks.taken,
        points=[a + b for a, b in zip(tricks.card_points, tricks.marriage_points, strict=True)],
    )
