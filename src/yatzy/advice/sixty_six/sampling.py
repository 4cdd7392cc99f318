"""Deals that fit what one player has seen.

The play rules deals out: whoever did not follow, beat or trump had no card to do it with. The
auction only makes them more or less likely, since people call on poor hands too.
"""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from yatzy.advice.sixty_six.hand_strength import PAR, Strengths, strength, trump_strength
from yatzy.advice.sixty_six.open_hands import Deals, mask_of
from yatzy.games.sixty_six import moves, rulings
from yatzy.games.sixty_six.auction import Call, Stage
from yatzy.games.sixty_six.cards import DECK, HAND_SIZE, PLAYERS
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.position import Position, impossible

# No call is taken as proof.
_WILD_CALL = 0.002
# How sharply the chance of a call rises with the strength of the hand.
_SHARPNESS = 1.8
_TRUMPS_OF_A_SUIT_CALL = 4.0


def sample_deals(position: Position, count: int, random: np.random.Generator) -> Deals:
    """`count` deals in random order, as they would stand now."""
    if position.auction.cards_dealt < HAND_SIZE:
        return _completions(position, count, random)
    deals = possible_deals(position)
    weights = np.ones(len(deals))
    for call in position.auction.calls:
        if call.player != position.player and position.auction.contract:
            played = mask_of(position.tricks.played_by(call.player)) if position.tricks else 0
            weights *= _likelihood(
                call, deals[:, call.player] | np.uint32(played), position.auction.contract
            )
    # Evenly spaced draws cover the possibilities better than independent ones.
    ladder = np.cumsum(weights)
    draws = (np.arange(count) + random.random()) / count * ladder[-1]
    return random.permutation(deals.take(np.searchsorted(ladder, draws), axis=0, mode="clip"))


def possible_deals(position: Position) -> Deals:
    """Every way in which the unseen cards may lie, once all are dealt: 12,870 at most."""
    tricks = position.tricks
    seen = position.hand | {play.card for play in tricks.plays()} if tricks else position.hand
    unseen = np.array([1 << card for card in DECK if card not in seen], dtype=np.uint32)
    left, right = ((position.player + step) % PLAYERS for step in (1, 2))
    held_by_left = HAND_SIZE - (len(tricks.played_by(left)) if tricks else 0)

    deals = np.empty((len(_choices(len(unseen), held_by_left)), PLAYERS), dtype=np.uint32)
    deals[:, position.player] = mask_of(position.hand)
    deals[:, left] = _choices(len(unseen), held_by_left) @ unseen
    deals[:, right] = unseen.sum() - deals[:, left]
    lacking = [mask_of(cards) for cards in position.ruled_out()]
    clashes = deals[:, left] & lacking[left] | deals[:, right] & lacking[right]
    deals = np.compress(clashes == 0, deals, axis=0)
    if not len(deals):
        raise impossible("played", "no deal fits this hand and these cards")
    return deals


@cache
def _choices(cards: int, chosen: int) -> NDArray[np.uint8]:
    """A row of zeros and ones for each way to choose."""
    places = np.array(list(combinations(range(cards), chosen)), dtype=np.intp)
    rows = np.zeros((len(places), cards), dtype=np.uint8)
    np.put_along_axis(rows, places, 1, axis=1)
    return rows


def _completions(position: Position, count: int, random: np.random.Generator) -> Deals:
    """Before all cards are dealt, the player's own hand is filled up at random too."""
    unseen = np.array([1 << card for card in DECK if card not in position.hand], dtype=np.uint32)
    shuffles = random.permuted(np.tile(unseen, (count, 1)), axis=1)
    deals = np.add.reduceat(shuffles, [0, HAND_SIZE, 2 * HAND_SIZE], axis=1, dtype=np.uint32)
    deals[:, -1] |= mask_of(position.hand)
    return np.roll(deals, position.player + 1, axis=1)


def _likelihood(call: Call, hands: NDArray[np.uint32], contract: Contract) -> Strengths | float:
    """How likely each hand of eight is to have made this call, up to a factor."""
    move = call.move
    if move in moves.KOLOR_CALLS:
        return _rising(trump_strength(hands, moves.KOLOR_CALLS[move]) - _TRUMPS_OF_A_SUIT_CALL)
    if move in moves.GAME_CALLS or move == moves.WARSZAWA:
        kind = moves.GAME_CALLS.get(move, Kind.WARSZAWA)
        return _rising(strength(hands, kind) - PAR[kind])
    if call.stage is not Stage.THROW_IN and move not in moves.RAISES:
        return 1.0
    above_par = strength(hands, contract.kind, contract.trump) - PAR[contract.kind]
    if call.stage is Stage.THROW_IN:
        return _rising(above_par + 1)
    if call.player == contract.declarer or contract.kind is Kind.WARSZAWA:
        return _rising(above_par - 1)
    return _rising(above_par + 2) if contract.kind in rulings.RACES else 1.0


def _rising(margin: Strengths) -> Strengths:
    return np.asarray(_WILD_CALL + 1 / (1 + np.exp(-_SHARPNESS * margin)))
