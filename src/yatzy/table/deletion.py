"""The last event of a table that an operator deletes."""

from yatzy.v1.table_pb2 import Table, TableEvent

_LONG_AGO = -(2**62)


def deletion_mark(code: str) -> TableEvent:
    """To a worker of any release the table has then expired, and to a gateway it is old news."""
    return TableEvent(format=1, table=Table(code=code, changed_at=_LONG_AGO))


def is_deletion_mark(event: TableEvent) -> bool:
    return event.table.changed_at == _LONG_AGO
