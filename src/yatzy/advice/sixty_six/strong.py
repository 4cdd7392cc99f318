"""The strong computer player: it deals the unseen cards in many ways, solves each, and averages."""

import numpy as np

from yatzy.advice.sixty_six import open_hands
from yatzy.advice.sixty_six.bidding import call_values
from yatzy.advice.sixty_six.easy import cards_by_preference
from yatzy.advice.sixty_six.sampling import sample_deals
from yatzy.advice.sixty_six.stakes import stakes_of
from yatzy.games.sixty_six import moves
from yatzy.games.sixty_six.auction import Stage
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.position import Position
from yatzy.games.sixty_six.tricks import Tricks

_SOLVED_DEALS = 40
_PLAYOUT_DEALS = 160
# Bounds the time of a move, and unlike a clock gives the same move on every machine.
_MOST_NODES = 500_000
# With more tricks left, warszawa is too slow to solve in many deals.
_SOLVED_WARSZAWA_TRICKS = 5


def choose(position: Position, seed: int) -> str:
    legal = position.legal_moves()
    if len(legal) == 1:
        return legal[0]
    if position.auction.stage is Stage.BLIND:
        return moves.NEVER_BLIND
    return next(iter(estimate(position, seed)))


def estimate(position: Position, seed: int) -> dict[str, float]:
    """The stakes that each legal move is expected to bring in this deal, best first."""
    random = np.random.default_rng(seed)
    if position.tricks is None:
        values = call_values(position, random)
    else:
        values = _card_values(position, position.tricks, random)
    # The sort is stable, so among equals the more natural move stays first.
    return dict(sorted(values.items(), key=lambda pair: -round(pair[1], 9)))


def _card_values(
    position: Position, tricks: Tricks, random: np.random.Generator
) -> dict[str, float]:
    cards = cards_by_preference(tricks, position.hand)
    if tricks.contract.kind is Kind.WARSZAWA:
        # The solver supposes that two gang up on one, which nobody does here. So playouts weigh
        # the cards, and it decides between those that come out equal.
        deals = sample_deals(position, _PLAYOUT_DEALS, random)
        if len(position.hand) <= _SOLVED_WARSZAWA_TRICKS:
            safety = open_hands.card_values(tricks, deals[:_SOLVED_DEALS], cards, _MOST_NODES)
            cards = [cards[at] for at in np.argsort(-safety.sum(axis=0), kind="stable")]
        values = open_hands.playout_points(tricks, deals, cards)
    else:
        deals = sample_deals(position, _SOLVED_DEALS, random)
        values = open_hands.card_values(tricks, deals, cards, _MOST_NODES)
    stakes = stakes_of(values, tricks.contract, position.player, position.seats)
    means = stakes.mean(axis=0).tolist()
    return {moves.MOVE_OF_CARD[card]: mean for card, mean in zip(cards, means, strict=True)}
