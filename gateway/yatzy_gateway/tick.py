"""A common beat for work that can wait a moment.

Much of a lone move's cost is waking each process on its way and warming its caches. Work that is
done on the same tick shares that, and its writes to NATS too.
"""

import asyncio
from collections.abc import Callable

TICK_MILLISECONDS = 10
# With fewer, a message would seldom find company by waiting.
CROWD_OF_SOCKETS = 1600

_due: list[Callable[[], None]] = []


def seconds_to_tick(after: float = 0) -> float:
    """From now to the first tick that is at least `after` seconds away."""
    due = round(1000 * (asyncio.get_running_loop().time() + after))
    return after + -due % TICK_MILLISECONDS / 1000


def at_next_tick(work: Callable[[], None]) -> None:
    if not _due:
        asyncio.get_running_loop().call_later(seconds_to_tick(), _do_what_is_due)
    _due.append(work)


def _do_what_is_due() -> None:
    loop = asyncio.get_running_loop()
    # Each by itself, so that one that fails holds up no other.
    for work in _due:
        loop.call_soon(work)
    _due.clear()
