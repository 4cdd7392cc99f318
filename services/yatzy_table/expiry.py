"""Deletes idle tables, each whole. A stream's own age limit would eat the start of living ones."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from yatzy.errors import YatzyError, ignoring
from yatzy.table.queries import end_of_life
from yatzy_runtime.clock import now
from yatzy_table import metrics
from yatzy_table.documents import Documents
from yatzy_table.store import EventStore
from yatzy_table.streams import CLAIM_SECONDS, SHARDS

log = logging.getLogger(__name__)

Sweep = Callable[[], Awaitable[None]]


class Expiry:
    def __init__(self, store: EventStore, documents: Documents, idle_milliseconds: int) -> None:
        self._store, self._documents, self._idle = store, documents, idle_milliseconds
        self._period = max(1.0, min(CLAIM_SECONDS, idle_milliseconds / 4000))

    async def sweep_for_ever(self, others: Mapping[str, Sweep]) -> None:
        """Each stream, and each of the others, once a period: by the first worker to claim it."""
        sweeps: dict[str, Sweep] = {str(it): partial(self.sweep, it) for it in range(SHARDS)}
        sweeps |= others
        while True:
            number = int(time.time() / self._period)
            for name in random.sample(list(sweeps), len(sweeps)):
                try:
                    if await self._claim(f"sweep-{name}-{number}"):
                        await sweeps[name]()
                except YatzyError as error:
                    log.warning("sweep put off", extra={"sweep": name, "code": error.code})
            await asyncio.sleep((number + 1) * self._period - time.time())

    async def sweep(self, shard: int) -> None:
        # No worker has changed such a table for a period, whatever its clock says.
        ended_by = now() - 1000 * self._period
        async for code in self._store.codes(shard):
            last = await self._store.last(code)
            if last is not None and end_of_life(last.event.table, self._idle) < ended_by:
                # The events go last: they keep the code taken, and bring the next sweep back.
                await self._documents.delete(code)
                await self._store.delete(code, through=last.sequence)
                metrics.TABLES_EXPIRED.inc()
                log.info("table expired", extra={"table": code})

    async def _claim(self, job: str) -> bool:
        with ignoring("storage_full"):
            return await self._store.claim(job)
        # No claim can be stored, and room is needed more than ever.
        return True
