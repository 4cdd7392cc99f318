"""How a review names a loss."""

from collections.abc import Mapping

# The least loss, in points of a sheet game, that earns each mark.
MARKS = {"inaccuracy": 3.0, "blunder": 6.0, "turning_point": 12.0}
# Values closer than this differ by rounding alone.
TIE = 1e-9


def mark_for(loss: float, marks: Mapping[str, float] = MARKS) -> str | None:
    """The gravest of `marks`, which are listed mildest first, that the loss earns."""
    earned = None
    for mark, least in marks.items():
        if loss >= least - TIE:
            earned = mark
    return earned
