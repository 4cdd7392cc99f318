"""A worker with a planted fault: now and then it acknowledges a move that it has not stored."""

from tests.faults.witnessed_worker import run
from yatzy_table.store import EventStore, Stored

_append = EventStore.append


async def _careless_append(store, event, after, shard):
    if event.table.version == 20:
        return Stored(event, after, shard)
    return await _append(store, event, after, shard)


if __name__ == "__main__":
    EventStore.append = _careless_append
    run()
