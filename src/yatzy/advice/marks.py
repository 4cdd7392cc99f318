"""How a review names a loss."""

from collections.abc import Mapping
from typing import TypeVar

# The least loss, in points of a sheet game, that earns each mark.
MARKS = {"inaccuracy": 3.0, "blunder": 6.0, "turning_point": 12.0}
# Values closer than this differ by rounding alone.
TIE = 1e-9

_Choice = TypeVar("_Choice")


def mark_for(loss: float, marks: Mapping[str, float] = MARKS) -> str | None:
    """The gravest of `marks`, which are listed mildest first, that the loss earns."""
    earned = None
    for mark, least in marks.items():
        if loss >= least - TIE:
            earned = mark
    return earned


def best_of(values: Mapping[_Choice, float]) -> list[_Choice]:
    """The move or seat of the highest value, and those tied with it."""
    best = max(values.values(), default=0.0)
    return [choice for choice, value in values.items() if best - value <= TIE]
