"""Finds a table's earlier events by their links."""

import asyncio
from collections.abc import AsyncIterator

from yatzy.table.name_removal import apply_removals
from yatzy.v1.table_pb2 import TableEvent
from yatzy_table.store import EventStore, Stored, linked_sequences

_READS_AT_ONCE = 32
# Reading history must not crowd out moves.
_READERS = 8
_EVENTS_A_BATCH = 500


class EventReader:
    """An event that has been purged gives `storage_unavailable`."""

    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._readers = asyncio.Semaphore(_READERS)

    async def at(self, head: Stored, version: int) -> Stored:
        code, last = head.event.table.code, head
        while last.event.table.version > version:
            links = linked_sequences(last)
            last = await self._store.at(code, links[min(it for it in links if it >= version)])
        return last

    async def events(self, head: Stored, versions: range) -> list[TableEvent]:
        """Without the names that an operator has removed since."""
        code = head.event.table.code
        found: dict[int, TableEvent] = {}
        unread: dict[int, int] = {}
        async with self._readers:
            wave = [await self.at(head, versions[-1])]
            while wave:
                found.update((stored.event.table.version, stored.event) for stored in wave)
                for stored in wave:
                    for version, sequence in linked_sequences(stored).items():
                        if version in versions and version not in found:
                            unread[version] = sequence
                wanted = [unread.popitem()[1] for _ in range(min(len(unread), _READS_AT_ONCE))]
                wave = await asyncio.gather(*(self._store.at(code, each) for each in wanted))
        for event in found.values():
            apply_removals(head.event.table, event)
        return [found[version] for version in versions]

    async def in_order(self, head: Stored, versions: range) -> AsyncIterator[TableEvent]:
        """Holds only a batch at a time, however many there are."""
        for start in range(0, len(versions), _EVENTS_A_BATCH):
            for event in await self.events(head, versions[start : start + _EVENTS_A_BATCH]):
                yield event
