"""Open-hand search for 66. A hand is a mask with one bit a card; a deal is a row of three."""

from collections.abc import Sequence
from enum import Enum

import numpy as np
from numpy.typing import NDArray

class Aim(Enum):
    RACE = 0
    NO_TRICK = 1
    EVERY_TRICK = 2
    AVOID_MOST_POINTS = 3

class Rules:
    def __init__(
        self,
        *,
        aim: Aim,
        beating: Sequence[int],
        points: Sequence[int],
        spouse: Sequence[int],
        marriage: Sequence[int],
        forced_trumps: int,
        must_beat: bool,
        target: int,
        woda_points: int,
        grades: Sequence[int],
    ) -> None: ...

class Standing:
    def __init__(
        self,
        *,
        declarer: int,
        leader: int,
        table: Sequence[int],
        tricks: Sequence[int],
        points: Sequence[int],
    ) -> None: ...

def values(
    rules: Rules, standing: Standing, deals: NDArray[np.uint32], subject: int
) -> NDArray[np.int32]: ...
def card_values(
    rules: Rules, standing: Standing, deals: NDArray[np.uint32], subject: int, cards: Sequence[int]
) -> NDArray[np.int32]: ...
