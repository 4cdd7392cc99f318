"""The check of a record."""

from typing import Literal

from yatzy.record import Record
from yatzy.shapes import Shape
from yatzy_gateway.schemas.errors import Error

TableCopy = Literal["same", "different", "unknown"]


class Verification(Shape):
    verified: bool
    """As by `yatzy verify`: the dice follow from the secret, and the game is whole and legal."""
    fault: Error | None
    """Why it is not verified."""
    replay_fault: Error | None
    """What is wrong with the moves or the result, whatever the dice."""
    table_copy: TableCopy
    """How it compares with the table's own record, if that can still be had."""
    record: Record
    """The record as it was read, in the form that a table gives. The findings are about this."""
