"""How long work is run: on how many threads, with which vector build, and who is told."""

import os
from collections.abc import Callable

from yatzy._solver import sheet as core
from yatzy.games.names import one_of
from yatzy.games.settings import read_number

# Is told the share of the work that is done, about twenty times a second, on the thread that
# asked for the work. An exception from it stops the work and reaches the caller.
Progress = Callable[[float], object]

# The vector builds that this processor can run, fastest first. All give the same bits.
BUILDS = tuple(core.available_builds())


def chosen_build(build: str | None) -> str:
    return BUILDS[0] if build is None else one_of(build, BUILDS, "build")


def chosen_threads(threads: int | None) -> int:
    """By default, one for each core that this process may use."""
    if threads is not None:
        return read_number(threads, range(1, core.MOST_THREADS + 1), "threads")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, core.MOST_THREADS)


def part_of(progress: Progress | None, first: float, last: float) -> Progress | None:
    """For a step that takes the whole from the share `first` to the share `last`."""
    if progress is None:
        return None
    return lambda share: progress(first + share * (last - first))
