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
from yatzy_table import forwards, metrics
from yatzy_table.documents import Documents
from yatzy_table.store import EventStore, Stored
from yatzy_table.streams import CLAIM_SECONDS, SHARDS, shard_of

log = logging.getLogger(__name__)

Sweep = Callable[[], Awaitable[None]]


async def erase(store: EventStore, documents: Documents, code: str, last: Stored) -> None:
    """A table that nothing can be appended to. What keeps the code taken goes last, and brings
    the next sweep back."""
    # Read first: once the events are gone, an opening may store another.
    home = await store.last_in(shard_of(code), code) if last.shard >= SHARDS else None
    await documents.delete_in(last.shard, code)
    await store.delete_in(last.shard, code, through=last.sequence)
    if home and home.event.forward.stream == last.shard:
        await store.delete_in(home.shard, code, through=home.sequence)


class Expiry:
    def __init__(self, store: EventStore, documents: Documents, idle_milliseconds: int) -> None:
        self._store, self._documents, self._idle = store, documents, idle_milliseconds
        self._period = max(1.0, min(CLAIM_SECONDS, idle_milliseconds / 4000))

    async def sweep_for_ever(self, others: Mapping[str, Sweep]) -> None:
        """Each stream, and each of the others, once a period: by the first worker to claim it."""
        while True:
            shards = range(self._store.shard_count)
            sweeps: dict[str, Sweep] = {str(it): partial(self.sweep, it) for it in shards}
            sweeps |= others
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
            if (last := await self._store.last_in(shard, code)) is None:
                continue
            if forwards.is_forward(last.event):
                await self._sweep_forward(code, last)
            elif end_of_life(last.event.table, self._idle) < ended_by:
                await erase(self._store, self._documents, code, last)
                metrics.TABLES_EXPIRED.inc()
                log.info("table expired", extra={"table": code})

    async def _sweep_forward(self, code: str, stored: Stored) -> None:
        """An opening that died, or a deletion, may have left it without a table."""
        forward = stored.event.forward
        is_old = forward.at < now() - forwards.GRACE
        if is_old and await self._store.last_in(forward.stream, code) is None:
            await self._store.delete_in(stored.shard, code, through=stored.sequence)

    async def _claim(self, job: str) -> bool:
        with ignoring("storage_full"):
            return await self._store.claim(job)
        # No claim can be stored, and room is needed more than ever.
        return True
