"""Solving in the background: once however many ask, and never on the asker's thread."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import Literal, TypeVar, get_args

from yatzy.advice.errors import AnalysisUnavailableError

Result = TypeVar("Result")
# Is told the share of the work that is done. An exception from it stops the work.
Progress = Callable[[float], None]
# Under a second, seconds, half a minute, or minutes. For the last a server answers with its
# progress; for the others it holds the call.
Pace = Literal["quick", "slow", "long", "large"]

_LOWEST_PRIORITY = 19


def ignore_progress(_: float) -> None:
    return


@dataclass(eq=False)
class Solve:
    key: Hashable
    # The rule set's name, for metrics and progress bars.
    rules: str
    pace: Pace
    work: Callable[[Progress], object]
    progress: float = 0.0
    done: Future[None] = field(default_factory=Future)


class NotReadyError(AnalysisUnavailableError):
    def __init__(self, solve: Solve) -> None:
        super().__init__(
            "not_ready",
            f"{solve.rules} is being solved: {solve.progress:.0%} done",
            progress=solve.progress,
        )
        self.solve = solve


class Solves:
    """A queue and a thread for each pace, so that long work does not hold up the quick."""

    def __init__(self, queue_limit: int = 32) -> None:
        self.queue_limit = queue_limit
        # Wraps each solve, for a server's metrics.
        self.observer: Callable[[Solve], AbstractContextManager[object]] = nullcontext
        self._lock = threading.Lock()
        self._pending: dict[Hashable, Solve] = {}
        self._queues: dict[Pace, deque[Solve]] = {pace: deque() for pace in get_args(Pace)}
        self._cancelled: set[Solve] = set()

    def require(
        self,
        key: Hashable,
        peek: Callable[[], Result | None],
        work: Callable[[Progress], object],
        *,
        rules: str,
        pace: Pace = "quick",
    ) -> Result:
        """What `peek` finds. Else queues `work`, to make it, and raises NotReadyError."""
        if (found := peek()) is not None:
            return found
        with self._lock:
            if key not in self._pending:
                # The solve may have ended since the first look.
                if (found := peek()) is not None:
                    return found
                self._enqueue(Solve(key, rules, pace, work))
            raise NotReadyError(self._pending[key])

    def pending(self) -> list[Solve]:
        with self._lock:
            return list(self._pending.values())

    def cancel_all(self) -> None:
        """Stops every solve at its next report of progress, and waits for that."""
        solves = self.pending()
        self._cancelled.update(solves)
        wait([solve.done for solve in solves])
        self._cancelled.difference_update(solves)

    def _enqueue(self, solve: Solve) -> None:
        queue = self._queues[solve.pace]
        if len(queue) >= self.queue_limit:
            raise AnalysisUnavailableError(
                "analysis_busy", f"{len(queue)} rule sets are waiting to be solved; try again soon"
            )
        # A waiter that gives up must not be able to cancel it for the others.
        solve.done.set_running_or_notify_cancel()
        self._pending[solve.key] = solve
        queue.append(solve)
        if len(queue) == 1:
            threading.Thread(target=self._drain, args=(queue,), name="solve", daemon=True).start()

    def _drain(self, queue: deque[Solve]) -> None:
        more = True
        while more:
            solve = queue[0]
            failure = self._run(solve)
            with self._lock:
                del self._pending[queue.popleft().key]
                more = bool(queue)
            if failure is None:
                solve.done.set_result(None)
            else:
                solve.done.set_exception(failure)

    def _run(self, solve: Solve) -> Exception | None:
        def report(share: float) -> None:
            if solve in self._cancelled:
                raise AnalysisUnavailableError("analysis_unavailable", "the solve was stopped")
            solve.progress = share

        if solve.pace == "large":
            _lower_this_threads_priority()
        try:
            report(0.0)
            with self.observer(solve):
                solve.work(report)
        except Exception as failure:
            return failure
        return None


def _lower_this_threads_priority() -> None:
    # Only on Linux is priority a thread's own. The threads that it starts inherit it.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOWEST_PRIORITY)


SOLVES = Solves()


def when_ready(ask: Callable[[], Result], progress: Progress = ignore_progress) -> Result:
    """The answer of `ask`, after waiting for whatever it needs solved."""
    while True:
        try:
            return ask()
        except NotReadyError as not_ready:
            solve = not_ready.solve
        while not wait([solve.done], timeout=0.1).done:
            progress(solve.progress)
        solve.done.result()
