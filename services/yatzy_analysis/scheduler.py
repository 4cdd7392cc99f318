"""Where a call's work runs, and how much of it may wait.

A position of solved rules is answered on the event loop, in microseconds. Everything slower has
a queue of its own, so that no kind of work can crowd out those answers or another kind.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakKeyDictionary

from yatzy.advice import Coach
from yatzy.advice.errors import AnalysisUnavailableError
from yatzy.advice.solves import NotReadyError, Progress, Solve
from yatzy_analysis.config import AnalysisSettings
from yatzy_runtime.capacity import Capacity

Result = TypeVar("Result")

_LONG_JOBS = 8
# Less progress than this says too little about the pace.
_PROGRESS_FOR_AN_ESTIMATE = 0.005


def _places(count: int, what: str) -> Capacity:
    message = f"too many {what} at once; try again soon"
    return Capacity(count, lambda: AnalysisUnavailableError("analysis_busy", message))


class _CallEnded(Exception):
    pass


class Scheduler:
    def __init__(self, settings: AnalysisSettings) -> None:
        self.batches = _places(settings.analysis_queue, "batches")
        self.streams = _places(settings.analysis_queue, "streams")
        self._awaiting_solves = _places(settings.analysis_queue, "calls about unsolved rules")
        self._thinking = _places(settings.analysis_queue, "reviews and slow moves")
        self._thinkers = ThreadPoolExecutor(settings.analysis_threads, "think")
        self._long_jobs = _places(min(_LONG_JOBS, settings.analysis_queue), "simulations")
        self._long_runner = ThreadPoolExecutor(1, "simulate")
        self._first_seen: WeakKeyDictionary[Solve, tuple[float, float]] = WeakKeyDictionary()

    async def answer(self, coach: Coach, ask: Callable[[], Result]) -> Result:
        """For a question about one position."""
        if coach.thinks_long:
            return await self.think(ask)
        while True:
            try:
                return ask()
            except NotReadyError as not_ready:
                await self._wait_for(not_ready)

    async def think(self, ask: Callable[[], Result]) -> Result:
        """For work of milliseconds. A call that ends before its turn is never begun."""
        return await self._on_thread(self._thinkers, self._thinking, ask)

    async def run_long(self, work: Callable[[Progress], Result]) -> Result:
        """For work of seconds, which stops at its next report of progress if the call ends."""
        ended = threading.Event()

        def progress(_: float) -> None:
            if ended.is_set():
                raise _CallEnded

        try:
            return await self._on_thread(self._long_runner, self._long_jobs, lambda: work(progress))
        finally:
            ended.set()

    def seconds_left(self, solve: Solve) -> float | None:
        """At the pace since the solve was first seen under way."""
        now, progress = time.monotonic(), solve.progress
        if not progress:
            return None
        then, earlier = self._first_seen.setdefault(solve, (now, progress))
        if progress - earlier < _PROGRESS_FOR_AN_ESTIMATE:
            return None
        return round((now - then) * (1 - progress) / (progress - earlier), 1)

    def close(self) -> None:
        self._thinkers.shutdown(cancel_futures=True)
        self._long_runner.shutdown(cancel_futures=True)

    async def _on_thread(
        self, threads: ThreadPoolExecutor, places: Capacity, ask: Callable[[], Result]
    ) -> Result:
        while True:
            try:
                with places:
                    return await asyncio.wrap_future(threads.submit(ask))
            except NotReadyError as not_ready:
                await self._wait_for(not_ready)

    async def _wait_for(self, not_ready: NotReadyError) -> None:
        solve = not_ready.solve
        if solve.pace == "large":
            if (seconds := self.seconds_left(solve)) is not None:
                not_ready.details["seconds_left"] = seconds
            raise not_ready
        with self._awaiting_solves:
            await asyncio.wrap_future(solve.done)
