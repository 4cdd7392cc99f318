"""A device's list of its tables. Reading it is no use of any of them."""

import asyncio
from collections.abc import Sequence

from yatzy.errors import YatzyError
from yatzy.table.codes import read_code
from yatzy.table.summary import Absence, TableList, TableSummary, summary_of
from yatzy.table.tokens import find_departure, find_member
from yatzy.v1.table_documents_pb2 import SeatGrant
from yatzy_runtime.clock import now
from yatzy_table.push.subscribing import Subscribing
from yatzy_table.tables import Tables


class TableLists:
    def __init__(self, tables: Tables, subscribing: Subscribing) -> None:
        self._tables, self._subscribing = tables, subscribing

    async def of(self, seats: Sequence[SeatGrant]) -> TableList:
        listed = await asyncio.gather(*map(self._look_at, seats))
        return {"tables": listed, "now": now(), "push_key": self._subscribing.public_key}

    async def _look_at(self, seat: SeatGrant) -> TableSummary | Absence:
        try:
            table = (await self._tables.read(read_code(seat.code))).event.table
            if (member := find_member(table, seat.token_hash)) is None:
                if (departure := find_departure(table, seat.token_hash)) is None:
                    return "unknown"
                return "given_back" if departure.given_back else "left"
            is_subscribed = await self._subscribing.has_subscription(table, member, seat.token_hash)
        except YatzyError as error:
            # Any other refusal would tell a guesser that the table exists.
            return "unavailable" if error.code == "storage_unavailable" else "unknown"
        return summary_of(table, member, is_subscribed=is_subscribed)
