"""Slow work, and who waits for it."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, NamedTuple

from yatzy.errors import AnalysisUnavailableError

# Is told the share of the work that is done. It may hold the work up, or raise to stop it.
Progress = Callable[[float], None]

# Less progress than this says too little about the speed.
_PROGRESS_FOR_AN_ESTIMATE = 0.005


def ignore_progress(_: float) -> None:
    return


class Rank(IntEnum):
    """First to last."""

    TABLE = auto()  # A person at a table waits.
    REVIEW = auto()
    PUBLIC = auto()
    BACKGROUND = auto()  # Computers that play by themselves, and tables built ahead of time.


class Pace(IntEnum):
    INSTANT = auto()  # Microseconds.
    BRIEF = auto()  # Mostly Python, and mostly for milliseconds.
    QUICK = auto()  # Under a second.
    SLOW = auto()  # Seconds.
    LONG = auto()  # Half a minute.
    LARGE = auto()  # Minutes. Nobody waits: they are told the progress.


class Asker(NamedTuple):
    rank: Rank
    # Within a rank, callers take turns.
    caller: str = ""


NOBODY = Asker(Rank.BACKGROUND)


@dataclass(eq=False)
class Question:
    ask: Callable[[Progress], object]
    asker: Asker
    pace: Pace
    waits_for_tables: bool
    answer: Future[Any] = field(default_factory=Future)


@dataclass(eq=False)
class Job:
    """The answering of one question, or the solving of a table for any number of them."""

    pace: Pace
    work: Callable[[Progress], object]
    # Which table. None for the answering of a question.
    table: Hashable = None
    waiting: list[Question] = field(default_factory=list)
    # Who last gave up waiting.
    left_by: Asker = NOBODY
    is_wanted_later: bool = False
    has_begun: bool = False
    is_stopped: bool = False
    progress: float = 0.0
    # When, and how much. A table that carries on from an earlier build does not start at 0.
    _first_progress: tuple[float, float] | None = None

    @property
    def key(self) -> Hashable:
        return self.table or self

    @property
    def asker(self) -> Asker:
        return min((question.asker for question in self.waiting), default=NOBODY)

    def note(self, progress: float) -> None:
        self.progress = progress
        if progress and self._first_progress is None:
            self._first_progress = time.monotonic(), progress

    def not_ready(self, rules: str) -> AnalysisUnavailableError:
        now, done = time.monotonic(), self.progress
        details = {"progress": done}
        then, earlier = self._first_progress or (now, done)
        if done - earlier >= _PROGRESS_FOR_AN_ESTIMATE:
            details["seconds_left"] = round((now - then) * (1 - done) / (done - earlier), 1)
        message = f"{rules} is being solved: {done:.0%} done"
        return AnalysisUnavailableError("not_ready", message, **details)
