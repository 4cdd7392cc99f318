"""The day's game: when a day ends, and its figures."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import NotRequired
from zoneinfo import ZoneInfo

from yatzy.record import Record
from yatzy.record.fair_dice import commitment_to
from yatzy.shapes import Shape
from yatzy.table.limits import HIGHEST_COUNTED_LOSS
from yatzy.table.shared_dice import secret_at
from yatzy.v1.table_documents_pb2 import Day, DayEntry

RULES = "yatzy"
SOLVER = "optimal"


class Bar(Shape):
    points: int
    games: int


class DayFigures(Shape):
    day: str
    """Such as `2027-01-02`, in the operator's time zone."""
    commitment: str
    games: int
    """How many have been finished with this day's dice, also after its end."""
    ends_at: int
    """Milliseconds since 1970."""
    secret: NotRequired[str]
    """There only once the day is over."""
    totals: list[Bar]
    """How many games had each total, lowest first."""
    losses: list[Bar]
    """The same for the loss against perfect play, rounded down to whole points."""
    solver_total: int | None
    """What perfect play scores with these dice. Null until a game has been finished."""


class DayResult(DayFigures):
    """A game among the day's, which include it."""

    total: int
    loss: float
    solver_game: Record
    """How perfect play went."""


def day_at(now: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(now / 1000, zone).date()


def end_of(day: date, zone: ZoneInfo) -> int:
    return round(1000 * datetime.combine(day + timedelta(days=1), time(), zone).timestamp())


def enter(day: Day, entry: DayEntry) -> None:
    day.totals[entry.total] += 1
    day.losses[min(int(entry.loss), HIGHEST_COUNTED_LOSS)] += 1


def figures_of(day: Day, now: int) -> DayFigures:
    figures: DayFigures = {
        "day": day.dice.day,
        "commitment": commitment_to(day.dice.secret).hex(),
        "games": sum(day.totals.values()),
        "ends_at": day.dice.ends_at,
        "totals": _bars(day.totals),
        "losses": _bars(day.losses),
        "solver_total": day.solver_total if day.solver_moves else None,
    }
    if secret := secret_at(day.dice, now):
        figures["secret"] = secret.hex()
    return figures


def _bars(counts: Mapping[int, int]) -> list[Bar]:
    return [{"points": points, "games": games} for points, games in sorted(counts.items())]
