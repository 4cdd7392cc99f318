"""A table in one line of a device's list."""

from typing import Literal

from yatzy.shapes import Shape
from yatzy.table import queries
from yatzy.table.notices import awaited_member
from yatzy.table.queries import Phase
from yatzy.table.shared_dice import SharedDicePart, describe
from yatzy.v1.table_pb2 import Member, Table


class TableSummary(SharedDicePart):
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
    subscribed: bool
    """This token gets the table's notifications."""


Absence = Literal["unknown", "left", "given_back", "unavailable"]


class TableList(Shape):
    tables: list[TableSummary | Absence]
    """In the order asked. `unknown` is a wrong code and a wrong token alike, `left` a token that
    has left or was removed, `given_back` one whose seat the host gave to another device, and
    `unavailable` a store that did not answer."""
    now: int
    """The server's time, in milliseconds since 1970."""
    push_key: str | None
    """The `key` that subscriptions must have been made with."""


def summary_of(table: Table, member: Member, *, is_subscribed: bool) -> TableSummary:
    game, is_playing = table.game, queries.is_playing(table)
    return {
        **describe(table.shared_dice),
        "name": table.name,
        "rules": table.rules,
        "phase": queries.phase_of(table),
        "players": [each.name for each in (game.players if is_playing else table.seats)],
        "turn": game.players[game.turn].name if is_playing else None,
        "your_turn": awaited_member(table) == member.id,
        "deadline": queries.clock_deadline(table),
        "kept": table.kept,
        "leisurely": table.leisurely,
        "subscribed": is_subscribed,
    }
