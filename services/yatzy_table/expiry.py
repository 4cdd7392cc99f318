"""Deletes idle tables, each whole. A stream's own age limit would eat the start of living ones."""

import asyncio
import logging
import random
import time

from yatzy.errors import YatzyError, ignoring
from yatzy_runtime.clock import now
from yatzy_table import metrics
from yatzy_table.store import EventStore
from yatzy_table.streams import CLAIM_SECONDS, SHARDS

log = logging.getLogger(__name__)


async def sweep_for_ever(store: EventStore, idle_seconds: float) -> None:
    """Each stream is swept once a period, by whichever worker claims it first."""
    period = max(1.0, min(CLAIM_SECONDS, idle_seconds / 4))
    while True:
        number = int(time.time() / period)
        for shard in random.sample(range(SHARDS), SHARDS):
            try:
                if await _claim(store, f"sweep-{shard}-{number}"):
                    # No worker has changed such a table for a period, whatever its clock says.
                    await sweep(store, shard, now() - int(1000 * (idle_seconds + period)))
            except YatzyError as error:
                log.warning("sweep put off", extra={"shard": shard, "code": error.code})
        await asyncio.sleep((number + 1) * period - time.time())


async def sweep(store: EventStore, shard: int, idle_since: int) -> None:
    async for code in store.codes(shard):
        last = await store.last(code)
        if last is not None and last.event.table.changed_at < idle_since:
            await store.delete(code, through=last.sequence)
            metrics.TABLES_EXPIRED.inc()
            log.info("table expired", extra={"table": code})


async def _claim(store: EventStore, job: str) -> bool:
    with ignoring("storage_full"):
        return await store.claim(job)
    # No claim can be stored, and room is needed more than ever.
    return True
