"""How final scores fall: exactly, or in simulated games."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from yatzy._solver import sheet as core
from yatzy.games.sheet.rules import SheetRules

# A running sum of chances can fall short of a round share by this much.
_ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Distribution:
    # By final score, from 0.
    chances: NDArray[np.float64]
    bonus_rate: float
    # The share of games with points in the Yatzy box.
    yatzy_rate: float
    box_means: dict[str, float]

    @property
    def mean(self) -> float:
        return float((self.chances * np.arange(len(self.chances))).sum())

    @property
    def sd(self) -> float:
        squares = (np.arange(len(self.chances)) - self.mean) ** 2
        return math.sqrt((self.chances * squares).sum())

    def percentile(self, percent: float) -> int:
        """The lowest score that `percent` in a hundred games do not exceed."""
        possible = np.flatnonzero(self.chances)
        place = int(np.searchsorted(np.cumsum(self.chances[possible]), percent / 100 - _ROUNDING))
        return int(possible[-1 if percent >= 100 else min(place, len(possible) - 1)])


@dataclass(frozen=True, eq=False)
class Simulation(Distribution):
    """`chances` are the shares of the games played."""

    scores: NDArray[np.int32]
    # By the judge, if there was one: the choices a game that lost at least each mark,
    # and the points lost a game.
    mark_rates: tuple[float, ...]
    mean_loss: float | None

    @property
    def games(self) -> int:
        return len(self.scores)


def rates(
    rules: SheetRules, tally: core.Tally, games: int
) -> tuple[float, float, dict[str, float]]:
    """`bonus_rate`, `yatzy_rate` and `box_means`."""
    return (
        tally.bonuses / games if rules.bonus_threshold else 1.0,
        tally.scored[rules.yatzy_box] / games,
        {box.name: points / games for box, points in zip(rules.boxes, tally.points, strict=True)},
    )
