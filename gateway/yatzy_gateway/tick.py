"""A common beat for work that can wait a moment.

Much of a lone move's cost is waking each process on its way and warming its caches. Work that is
done on the same tick shares that, and its writes to NATS too.
"""

import asyncio

TICK_MILLISECONDS = 20
# With fewer tables, a command would seldom find company by waiting.
CROWD_OF_TABLES = 200


def seconds_to_tick(after: float = 0) -> float:
    """From now to the first tick that is at least `after` seconds away."""
    due = round(1000 * (asyncio.get_running_loop().time() + after))
    return after + -due % TICK_MILLISECONDS / 1000
