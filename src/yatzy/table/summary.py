"""A table in one line of a device's list. It tells a member nothing that their view does not."""

from typing import Literal

from yatzy.shapes import Shape
from yatzy.table import queries
from yatzy.table.notices import awaited_member
from yatzy.table.queries import Phase
from yatzy.table.tokens import find_departure, find_member
from yatzy.v1.table_pb2 import Table


class TableSummary(Shape):
    name: str
    """Empty unless the host has named the table."""
    rules: str
    phase: Phase
    players: list[str]
    turn: str | None
    """The name of whoever is to move."""
    your_turn: bool
    """The game waits for you, and no computer plays in your place."""
    deadline: int | None
    """When the turn's clock runs out, in milliseconds since 1970."""
    kept: bool
    leisurely: bool


Absence = Literal["unknown", "left", "unavailable"]


class TableList(Shape):
    tables: list[TableSummary | Absence]
    """In the order asked. `unknown` is a wrong code and a wrong token alike, `left` a token that
    has left or was removed, and `unavailable` a store that did not answer."""
    now: int
    """The server's time, in milliseconds since 1970."""


def summary_of(table: Table, token_hash: bytes) -> TableSummary | Absence:
    if (member := find_member(table, token_hash)) is None:
        return "left" if find_departure(table, token_hash) else "unknown"
    game, is_playing = table.game, queries.is_playing(table)
    return {
        "name": table.name,
        "rules": table.rules,
        "phase": queries.phase_of(table),
        "players": [each.name for each in (game.players if is_playing else table.seats)],
        "turn": game.players[game.turn].name if is_playing else None,
        "your_turn": awaited_member(table) == member.id,
        "deadline": queries.clock_deadline(table),
        "kept": table.kept,
        "leisurely": table.leisurely,
    }
