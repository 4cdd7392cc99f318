"""Seeded matches between computer players, with the luck of the cards taken out.

Each shuffle is played once with the candidate in each seat, and so with each hand and as dealer.
A candidate no better than its opponents then wins exactly nothing on average.
"""

import math
import random
import statistics
from collections.abc import Callable, Iterator, Sequence

from yatzy.advice.sixty_six import easy, strong
from yatzy.advice.sixty_six.shapes import SixtySixSimulated
from yatzy.games.chance import SeededChance
from yatzy.games.sixty_six.cards import DECK, PLAYERS
from yatzy.games.sixty_six.deal import Deal
from yatzy.games.sixty_six.position import Position

# Takes a position and a seed.
Player = Callable[[Position, int], str]

PLAYER_OF_NAME: dict[str, Player] = {
    "random": lambda position, seed: random.Random(seed).choice(position.legal_moves()),
    "easy": lambda position, _: easy.choose(position),
    "strong": strong.choose,
}


def shuffled_deals(seats: int, count: int, seed: int) -> Iterator[tuple[Deal, int]]:
    """Each with a seed for the players, drawn apart from the cards."""
    chance, seeds = SeededChance(seed), random.Random(f"players {seed}")
    for _ in range(count):
        yield Deal.shuffled(seats, chance.shuffle(len(DECK))), seeds.getrandbits(32)


def play_out(deal: Deal, players: Sequence[Player], seed: int) -> Deal:
    seeds = random.Random(seed)
    while deal.turn is not None:
        deal = deal.after(players[deal.turn](deal.position(), seeds.getrandbits(32)))
    return deal


def rotated_stakes(deal: Deal, candidate: Player, others: Player, seed: int) -> float:
    """The candidate's mean over the seats."""
    stakes = 0
    for place in range(deal.seats):
        players = [candidate if player == place else others for player in range(PLAYERS)]
        settlement = play_out(deal, players, seed).settlement
        assert settlement is not None
        stakes += settlement.change(place)
    return stakes / deal.seats


def summary(stakes: Sequence[float]) -> SixtySixSimulated:
    sd = statistics.stdev(stakes) if len(stakes) > 1 else 0.0
    return {
        "mean": statistics.fmean(stakes),
        "sd": sd,
        "unit": "stakes",
        "standard_error": sd / math.sqrt(len(stakes)),
    }
