"""The strong computer player: it deals the unseen cards in many ways, solves each, and averages."""

import numpy as np

from yatzy.advice.sixty_six import open_hands
from yatzy.advice.sixty_six.bidding import call_values
from yatzy.advice.sixty_six.easy import cards_by_preference
from yatzy.advice.sixty_six.sampling import sample_deals
from yatzy.advice.sixty_six.stakes import stakes_of_points, stakes_of_values
from yatzy.games.sixty_six import moves
from yatzy.games.sixty_six.auction import Stage
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.position import Position
from yatzy.games.sixty_six.tricks import Tricks

SOLVED_DEALS = 40
PLAYOUT_DEALS = 160
MOST_NODES = 500_000
EXACT_FROM = 0
PW = 0.0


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
    settled_for = tricks.contract, position.player, position.seats
    if tricks.contract.kind is Kind.WARSZAWA:
        deals = sample_deals(position, PLAYOUT_DEALS, random)
        stakes = stakes_of_points(open_hands.playout_points(tricks, deals, cards), *settled_for)
        if len(position.hand) <= EXACT_FROM:
            stakes = stakes.mean(axis=0) + PW * open_hands.card_values(
                tricks, deals[:SOLVED_DEALS], cards, MOST_NODES
            )
    else:
        deals = sample_deals(position, SOLVED_DEALS, random)
        stakes = stakes_of_values(
            open_hands.card_values(tricks, deals, cards, MOST_NODES), *settled_for
        )
    means = stakes.mean(axis=0).tolist()
    return {moves.MOVE_OF_CARD[card]: mean for card, mean in zip(cards, means, strict=True)}
