"""A table's past, read from its events: pages of the log, and games' records."""

import asyncio
import zlib

import orjson
from cachetools import LRUCache

from yatzy.games.interface import LogEntry
from yatzy.record.fair_dice import commitment_to
from yatzy.table.log import LogPage, log_entries
from yatzy.table.queries import is_playing
from yatzy.table.recording import record_of
from yatzy.table.refusals import refusal
from yatzy.v1.table_pb2 import Table, TableEvent
from yatzy.v1.table_requests_pb2 import ReadLog
from yatzy_table.store import EventStore, Stored, linked_sequences

EVENTS_A_PAGE = 100
_READS_AT_ONCE = 32
# Reading history must not crowd out moves.
_READERS = 8
_CACHED_RECORDS = 256
# Events without entries are rare, but a table's allowances hold some 2,000 in a row.
_EMPTY_PAGES = 25
_EVENTS_A_BATCH = 1000
_GAMES_BACK = 20


class History:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._readers = asyncio.Semaphore(_READERS)
        self._records: LRUCache[tuple[str, int], asyncio.Task[bytes]] = LRUCache(_CACHED_RECORDS)

    async def log_page(self, head: Stored, request: ReadLog) -> bytes:
        """`more` says whether the log goes on in the direction of reading."""
        forwards = request.HasField("after")
        end = head.event.table.version + 1
        if request.HasField("before"):
            end = min(end, request.before)
        unread = range(request.after + 1, end)
        entries: list[LogEntry] = []
        for _ in range(_EMPTY_PAGES):
            if entries or not unread:
                break
            if forwards:
                page, unread = unread[:EVENTS_A_PAGE], unread[EVENTS_A_PAGE:]
            else:
                page, unread = unread[-EVENTS_A_PAGE:], unread[:-EVENTS_A_PAGE]
            entries = [
                each for event in await self.events(head, page) for each in log_entries(event)
            ]
        return _document(LogPage(entries=entries, more=bool(entries and unread)))

    async def record_by(self, head: Stored, commitment: bytes) -> bytes:
        """A game's first event still tells which versions the game before it spans."""
        table = head.event.table
        if is_playing(table) and commitment_to(table.game.seed.secret) == commitment:
            raise refusal("game_in_progress")
        for _ in range(_GAMES_BACK):
            if not table.record_to:
                break
            [start] = await self.events(head, range(table.record_from, table.record_from + 1))
            if commitment_to(start.table.game.seed.secret) == commitment:
                return await self.last_record(head, table)
            table = start.table
        raise refusal("no_record")

    async def last_record(self, head: Stored, table: Table) -> bytes:
        """As of `table`. Everyone there asks as the game ends, so they share one reading."""
        if not table.record_to:
            raise refusal("no_record")
        key = (table.code, table.record_to)
        if key not in self._records:
            self._records[key] = asyncio.create_task(self._read_record(head, table))
        try:
            return await self._records[key]
        except Exception:
            self._records.pop(key, None)
            raise

    def forget(self) -> None:
        self._records.clear()

    async def events(self, head: Stored, versions: range) -> list[TableEvent]:
        code = head.event.table.code
        async with self._readers:
            last = head
            while last.event.table.version > versions[-1]:
                links = linked_sequences(last)
                nearest = min(version for version in links if version >= versions[-1])
                last = await self._store.at(code, links[nearest])
            found: dict[int, TableEvent] = {}
            unread: dict[int, int] = {}
            wave = [last]
            while wave:
                found.update((stored.event.table.version, stored.event) for stored in wave)
                for stored in wave:
                    for version, sequence in linked_sequences(stored).items():
                        if version in versions and version not in found:
                            unread[version] = sequence
                wanted = [unread.popitem()[1] for _ in range(min(len(unread), _READS_AT_ONCE))]
                wave = await asyncio.gather(*(self._store.at(code, each) for each in wanted))
        return [found[version] for version in versions]

    async def _read_record(self, head: Stored, table: Table) -> bytes:
        versions = range(table.record_from, table.record_to + 1)
        events: list[TableEvent] = []
        # Only the game's own steps are kept, however much else happened between them.
        for at in range(0, len(versions), _EVENTS_A_BATCH):
            batch = await self.events(head, versions[at : at + _EVENTS_A_BATCH])
            events += (event for event in batch if event.HasField("step"))
        return _document(record_of(events).to_json())


def _document(content: object) -> bytes:
    # Compressed, the longest record still fits in one NATS message.
    return zlib.compress(orjson.dumps(content), 1)
