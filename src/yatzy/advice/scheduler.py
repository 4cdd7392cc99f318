"""Runs slow work in the order of who is waiting for it."""

import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from yatzy.advice.jobs import Asker, Job, Pace, Progress, Question, Rank, ignore_progress
from yatzy.errors import busy

Result = TypeVar("Result")

MOST_SOLVES = 32
# How long a caller's solve runs before another caller of the same rank has a turn.
_TURN_SECONDS = 0.25
# Python in the background takes the GIL from advice, so it rests this many times as long as it ran.
_REST_FACTOR = 4
# Even the cheapest move costs a worker and NATS a millisecond or two.
_LEAST_REST_SECONDS = 0.01
_LOWEST_PRIORITY = 19

# Of the question that this thread is answering, if it came through `submit`.
_progress = ContextVar[Progress | None]("progress", default=None)


class StoppedError(Exception):
    """Ends a job at its next report of progress."""


class _UnsolvedError(Exception):
    """Frees a question's thread. The question is put again once the job is done."""

    def __init__(self, job: Job, rules: str) -> None:
        self.job, self.rules = job, rules


@dataclass
class _Lane:
    """Jobs that compete for the same thing. Each that has begun has a thread, running or not."""

    width: int
    most_jobs: int
    threads: ThreadPoolExecutor
    # In the order of their coming.
    jobs: dict[Hashable, Job] = field(default_factory=dict)
    running: list[Job] = field(default_factory=list)
    last_served: dict[Asker, float] = field(default_factory=dict)

    def choose(self) -> None:
        """Only the first rank runs: the caller served longest ago, and of theirs the quickest."""
        askers = {job: job.asker for job in self.jobs.values()}
        now = time.monotonic()
        self.last_served = {asker: self.last_served.get(asker, now) for asker in askers.values()}
        rank = min((asker.rank for asker in askers.values()), default=Rank.BACKGROUND)

        def place(job: Job) -> tuple[bool, float, Pace]:
            can_wait = job.pace > Pace.BRIEF or not job.has_begun
            return can_wait, self.last_served[askers[job]], job.pace

        in_line = sorted((job for job in askers if askers[job].rank is rank), key=place)
        self.running = in_line[: 1 if rank is Rank.BACKGROUND else self.width]

    def unwanted(self) -> list[Job]:
        """A table under way sinks to the last rank instead, as its asker may try again. But only
        their oldest: when they give up many, each begins as the one before it is left."""
        left = [job for job in self.jobs.values() if not (job.waiting or job.is_wanted_later)]
        kept = {job.left_by: job for job in reversed(left) if job.table and job.has_begun}
        return [job for job in left if job not in kept.values()]

    def least_urgent(self) -> Job:
        """In the last rank, the newest job of the caller who has most."""
        count = Counter(job.asker for job in self.jobs.values())
        return max(reversed(self.jobs.values()), key=lambda job: (job.asker.rank, count[job.asker]))


class Scheduler:
    """Brief jobs compete for the GIL, solves for the cores, and large tables get what is left.

    A more urgent job begins at once, and a solve that it overtakes stands still meanwhile.
    """

    def __init__(self, threads: int = 2, most_waiting: int = 256) -> None:
        self._most_waiting = most_waiting
        self._changed = threading.Condition()
        self._brief = _Lane(threads, most_waiting, ThreadPoolExecutor(threads * len(Rank)))
        self._solves = _Lane(1, MOST_SOLVES, ThreadPoolExecutor(2 * MOST_SOLVES))
        self._large = _Lane(1, MOST_SOLVES, ThreadPoolExecutor(1, initializer=_lower_priority))

    def submit(
        self, ask: Callable[[Progress], Result], asker: Asker, pace: Pace, *, waits: bool = True
    ) -> Future[Result]:
        """Cancel the future to give up. Unless it `waits`, a missing table gives `not_ready`."""
        question = Question(ask, asker, pace, waits)
        self._put(question)
        if not question.answer.done():
            question.answer.add_done_callback(lambda _: self._leave(question))
        return question.answer

    def solve(self, job: Job, rules: str) -> object:
        """The job's result. Whoever did not come through `submit` does the work themselves."""
        if _progress.get():
            raise _UnsolvedError(job, rules)
        return job.work(ignore_progress)

    def progress(self) -> Progress | None:
        """For a coach that works out an answer itself: through this it gives way, or is stopped."""
        return _progress.get()

    def pending_solves(self) -> int:
        return len(self._solves.jobs) + len(self._large.jobs)

    def close(self) -> None:
        """Stops every job, and waits for that."""
        for lane in (self._brief, self._solves, self._large):
            with self._changed:
                lane.most_jobs = 0
                self._plan(lane)
            lane.threads.shutdown()

    def _put(self, question: Question) -> None:
        if question.pace is Pace.INSTANT:
            self._try(question, ignore_progress)
        else:
            self._add(Job(question.pace, partial(self._try, question)), question)

    def _try(self, question: Question, progress: Progress) -> None:
        token = _progress.set(progress)
        try:
            result = question.ask(progress)
        except _UnsolvedError as unsolved:
            if question.waits_for_tables and unsolved.job.pace is not Pace.LARGE:
                self._add(unsolved.job, question)
            else:
                job = self._add(unsolved.job, None)
                _fail(question, busy() if job.is_stopped else job.not_ready(unsolved.rules))
        except Exception as failure:
            _fail(question, failure)
        else:
            with suppress(InvalidStateError):
                question.answer.set_result(result)
        finally:
            _progress.reset(token)

    def _add(self, job: Job, question: Question | None) -> Job:
        lane = {Pace.BRIEF: self._brief, Pace.LARGE: self._large}.get(job.pace, self._solves)
        with self._changed:
            job = lane.jobs.setdefault(job.key, job)
            askers = [other.asker for each in lane.jobs.values() for other in each.waiting]
            if question is None:
                job.is_wanted_later = True
            elif askers.count(question.asker) >= self._most_waiting:
                _fail(question, busy())
            elif not question.answer.done():
                job.waiting.append(question)
            self._plan(lane)
        return job

    def _leave(self, question: Question) -> None:
        if not question.answer.cancelled():
            return
        with self._changed:
            for lane in (self._brief, self._solves):
                for job in lane.jobs.values():
                    if question in job.waiting and not (job.has_begun and lane is self._brief):
                        job.waiting.remove(question)
                        job.left_by = question.asker
                self._plan(lane)

    def _plan(self, lane: _Lane) -> None:
        for job in lane.unwanted():
            lane.jobs.pop(job.key).is_stopped = True
        while len(lane.jobs) > lane.most_jobs:
            job = lane.jobs.pop(lane.least_urgent().key)
            job.is_stopped = True
            for question in job.waiting:
                _fail(question, busy())
        lane.choose()
        for job in lane.running:
            if not job.has_begun:
                job.has_begun = True
                lane.threads.submit(self._run, lane, job)
        self._changed.notify_all()

    def _run(self, lane: _Lane, job: Job) -> None:
        began = turn_began = time.monotonic()

        def report(progress: float) -> None:
            nonlocal turn_began
            job.note(progress)
            with self._changed:
                if (now := time.monotonic()) >= turn_began + _TURN_SECONDS:
                    lane.last_served[job.asker] = turn_began = now
                    self._plan(lane)
                while job not in lane.running and not job.is_stopped:
                    self._changed.wait()
                    turn_began = time.monotonic()
            if job.is_stopped:
                raise StoppedError

        failure = None
        try:
            job.work(report)
        except Exception as error:
            failure = error
        if lane is self._brief and job.asker.rank is Rank.BACKGROUND:
            time.sleep(max(_REST_FACTOR * (time.monotonic() - began), _LEAST_REST_SECONDS))
        with self._changed:
            if job.is_stopped:
                return
            del lane.jobs[job.key]
            lane.last_served[job.asker] = time.monotonic()
            self._plan(lane)
        for question in job.waiting:
            if failure is not None:
                _fail(question, failure)
            elif job.table:
                self._put(question)


def _fail(question: Question, failure: Exception) -> None:
    # The asker may have given up.
    with suppress(InvalidStateError):
        question.answer.set_exception(failure)


def _lower_priority() -> None:
    # Only on Linux is priority a thread's own. The threads that it starts inherit it.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOWEST_PRIORITY)
