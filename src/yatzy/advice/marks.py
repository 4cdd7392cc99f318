"""How a review names a loss."""

from collections.abc import Collection, Mapping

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


def best_moves(values: Mapping[str, float]) -> list[str]:
    """The best move, and those tied with it."""
    best = max(values.values())
    return [move for move, value in values.items() if best - value <= TIE]


def best_seats(by_seat: Mapping[int, float]) -> list[int]:
    return [seat for seat, value in by_seat.items() if value >= max(by_seat.values()) - TIE]


def may_be_marked(move: str, optimal: Collection[str] | None) -> bool:
    """A lighter measure can be wrong, so it marks only what is known not to be optimal."""
    return optimal is not None and move not in optimal
