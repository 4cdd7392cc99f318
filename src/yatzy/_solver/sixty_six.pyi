"""Open-hand search for 66. A hand is a mask with one bit a card; a deal is a row of three."""

from collections.abc import Sequence
from enum import Enum

import numpy as np
from numpy.typing import NDArray

class Aim(Enum):
    RACE = 0
    NO_TRICK = 1
    EVERY_TRICK = 2
    FEWEST_POINTS = 3

class Rules: ...
class Standing: ...

def rules(
    *,
    aim: Aim,
    beating: Sequence[int],
    points: Sequence[int],
    spouse: Sequence[int],
    marriage: Sequence[int],
    trumps: int,
    must_trump: bool,
    must_beat: bool,
    target: int,
    woda_points: int,
    grades: Sequence[int],
) -> Rules: ...
def standing(
    *,
    declarer: int,
    leader: int,
    table: Sequence[int],
    tricks: Sequence[int],
    points: Sequence[int],
) -> Standing: ...
def values(
    rules: Rules,
    standing: Standing,
    deals: NDArray[np.uint32],
    subject: int,
    cards: Sequence[int],
    *,
    exact: bool,
    most_nodes: int | None = None,
) -> NDArray[np.int32]:
    """A row a deal: the value after each card, or the deal's own when there are no cards.

    No further deal is begun once `most_nodes` have been searched, so there may be fewer rows.
    """
