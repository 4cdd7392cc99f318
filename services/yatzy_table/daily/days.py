"""Each day's document. Whoever first needs it makes it, and compare-and-set lets only one do so."""

import os
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from yatzy.record.fair_dice import SECRET_BYTES
from yatzy.table import daily
from yatzy.table.limits import DAYS_KEPT
from yatzy.table.refusals import refusal
from yatzy.v1.table_documents_pb2 import Day
from yatzy.v1.table_pb2 import SharedDice, Table
from yatzy_runtime.clock import now
from yatzy_table.documents import Document, Documents

_OWNER = "days"


async def forget_table(documents: Documents, table: Table) -> None:
    """Its code, which a day holds while it counts the table's game. The figures stay."""
    if table.shared_dice.day:
        await documents.update(Day, _OWNER, table.shared_dice.day, partial(forget_code, table.code))


def forget_code(code: str, day: Day) -> bool:
    if is_there := code in day.unmarked:
        day.unmarked.remove(code)
    return is_there


class Days:
    def __init__(self, documents: Documents, zone: ZoneInfo) -> None:
        self._documents, self._zone = documents, zone

    async def today(self) -> Day:
        """A day keeps its end, so a change of zone neither cuts one short nor brings one back."""
        which = daily.day_at(now(), self._zone)
        before = await self._documents.read(Day, _OWNER, (which - timedelta(days=1)).isoformat())
        if now() < before.content.dice.ends_at:
            return before.content
        while True:
            day = await self.update(which.isoformat(), partial(self._begin, which))
            if now() < day.dice.ends_at:
                return day
            which += timedelta(days=1)

    async def named(self, name: str) -> Day:
        """Today, if the name is empty."""
        return (await self.read(name)).content if name else await self.today()

    async def read(self, name: str) -> Document[Day]:
        document = await self._documents.read(Day, _OWNER, name)
        if not document.sequence:
            raise refusal("no_such_day")
        return document

    async def update(self, name: str, change: Callable[[Day], bool]) -> Day:
        return await self._documents.update(Day, _OWNER, name, change)

    async def sweep(self) -> None:
        oldest = daily.day_at(now(), self._zone) - timedelta(days=DAYS_KEPT)
        async for name in self._documents.names(_OWNER):
            if name < oldest.isoformat():
                await self._documents.delete(_OWNER, name)

    def _begin(self, which: date, day: Day) -> bool:
        if day.HasField("dice"):
            return False
        secret, ends_at = os.urandom(SECRET_BYTES), daily.end_of(which, self._zone)
        day.dice.CopyFrom(SharedDice(secret=secret, day=which.isoformat(), ends_at=ends_at))
        return True
