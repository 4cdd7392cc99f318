"""Garbage collection for a part that carries moves, all of which a collection holds up.

A full one looks at every socket and table, for half a second with a thousand tables. But those are
freed by their reference counts when they go, so it is run only when memory is unaccounted for.
"""

import asyncio
import gc
import logging
import math
import sys
from collections.abc import Callable

log = logging.getLogger(__name__)

# Python collects when the count of objects has grown, and makes no full collection with these.
_THRESHOLDS = (4000, 2, 2**30)
# A move replaces as many objects as it makes. Left to that count, the young ones would soon be
# those of every table.
_YOUNG_SECONDS = 0.2
_CHECK_SECONDS = 60
# In Python's blocks of memory, of about 100 bytes. The bounded caches fit in the first, and a
# socket takes about half of the second.
SPARE_BLOCKS = 500_000
BLOCKS_A_USER = 400


async def collect_sparingly(count_users: Callable[[], int]) -> None:
    """Runs for ever. `count_users` gives the sockets and tables that have a claim on memory."""
    # What exists by now lives for ever, and need not be looked at.
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)

    def unclaimed() -> int:
        return sys.getallocatedblocks() - BLOCKS_A_USER * count_users()

    usual = unclaimed()
    while True:
        for _ in range(math.ceil(_CHECK_SECONDS / _YOUNG_SECONDS)):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(generation=1)
        if unclaimed() > usual + SPARE_BLOCKS:
            log.info("collected all garbage", extra={"objects": gc.collect()})
            usual = max(usual, unclaimed())
