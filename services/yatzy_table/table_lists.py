"""A device's list of its tables. Reading it is no use of any of them."""

import asyncio
from collections.abc import Sequence

from yatzy.errors import YatzyError
from yatzy.table.codes import read_code
from yatzy.table.summary import Absence, TableList, TableSummary, summary_of
from yatzy.v1.table_documents_pb2 import SeatGrant
from yatzy_runtime.clock import now
from yatzy_table.tables import Tables


async def list_tables(tables: Tables, seats: Sequence[SeatGrant]) -> TableList:
    listed = await asyncio.gather(*(_look_at(tables, seat) for seat in seats))
    return {"tables": listed, "now": now()}


async def _look_at(tables: Tables, seat: SeatGrant) -> TableSummary | Absence:
    try:
        head = await tables.read(read_code(seat.code))
    except YatzyError as error:
        # Any other refusal would tell a guesser that the table exists.
        return "unavailable" if error.code == "storage_unavailable" else "unknown"
    return summary_of(head.event.table, seat.token_hash)
