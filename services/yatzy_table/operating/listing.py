"""Tables in the order of their codes, so that a code is a cursor which no change can upset."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass

from yatzy.table.deletion import is_deletion_mark
from yatzy.table.inspection import TableRow, row_of
from yatzy_table.store import EventStore
from yatzy_table.streams import SHARDS
from yatzy_table.tasks import all_of

_READS_AT_ONCE = 128


@dataclass(frozen=True)
class Filter:
    """What is empty lets all through."""

    rules: Collection[str] = ()
    phases: Collection[str] = ()
    # Of the last event, in milliseconds since 1970.
    not_before: int | None = None
    not_after: int | None = None

    def admits(self, row: TableRow) -> bool:
        return (
            (not self.rules or row["rules"] in self.rules)
            and (not self.phases or row["phase"] in self.phases)
            and (self.not_before is None or row["last_event_at"] >= self.not_before)
            and (self.not_after is None or row["last_event_at"] <= self.not_after)
        )


@dataclass(frozen=True)
class Page:
    rows: list[TableRow]
    # The cursor for the next page, if there is one.
    next: str | None


async def page_of(store: EventStore, wanted: Filter, after: str, limit: int | None) -> Page:
    rows: list[TableRow] = []
    async for row in _rows(store, after):
        if wanted.admits(row):
            if len(rows) == limit:
                return Page(rows, rows[-1]["code"])
            rows.append(row)
    return Page(rows, None)


async def _rows(store: EventStore, after: str) -> AsyncIterator[TableRow]:
    async def codes_in(shard: int) -> list[str]:
        return [code async for code in store.codes(shard) if code > after]

    # Every code is in its home stream, wherever the table lives.
    codes = sorted({code for each in await all_of(map(codes_in, range(SHARDS))) for code in each})
    for start in range(0, len(codes), _READS_AT_ONCE):
        for last in await all_of(map(store.last, codes[start : start + _READS_AT_ONCE])):
            if last and not is_deletion_mark(last.event):
                yield row_of(last.event.table)
