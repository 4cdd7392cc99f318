"""From the solver's values to what the settlement would pay one player."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from yatzy.advice.sixty_six.open_hands import Values
from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.cards import PLAYERS
from yatzy.games.sixty_six.contract import Contract, Kind
from yatzy.games.sixty_six.settlement import settle_game, settle_warszawa

Stakes = NDArray[np.float64]


def stakes_of(values: Values, contract: Contract, player: int, seats: int) -> Stakes:
    """From that player's values; in warszawa, from final card points with one row a player."""
    if contract.kind is not Kind.WARSZAWA:
        return _by_value(contract, player, seats)[values]
    loses = values == values.max(axis=0)
    losers = sum(loses[each].astype(np.intp) << each for each in range(PLAYERS))
    return np.asarray(_by_losers(contract, player, seats)[losers])


@lru_cache(maxsize=1024)
def _by_value(contract: Contract, player: int, seats: int) -> Stakes:
    """Indexed by value: a negative one counts from the end."""
    grades: dict[str, int] | dict[None, int]
    grades = rulings.GRADES if contract.kind in rulings.RACES else {None: 1}
    table = np.zeros(2 * max(grades.values()) + 1)
    for grade, size in grades.items():
        for wins in (True, False):
            made = wins == (player == contract.declarer)
            settlement = settle_game(contract, made, grade, seats)
            table[size if wins else -size] = settlement.change(player)
    return table


@lru_cache(maxsize=256)
def _by_losers(contract: Contract, player: int, seats: int) -> Stakes:
    """Indexed by a mask of the losers."""
    groups = (tuple(p for p in range(PLAYERS) if mask >> p & 1) for mask in range(1 << PLAYERS))
    return np.array([float(settle_warszawa(contract, g, seats).change(player)) for g in groups])
