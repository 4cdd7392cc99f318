"""What an operator is shown of a table. Each field is picked by name, so no secret comes along."""

from typing import Literal

from yatzy.games.settings import Settings
from yatzy.record.fair_dice import DiceSource
from yatzy.shapes import Shape
from yatzy.table import queries
from yatzy.table.chat import Said, lines_in
from yatzy.table.queries import Phase
from yatzy.table.view import view
from yatzy.v1.table_documents_pb2 import Chat, Ledger, Subscriptions
from yatzy.v1.table_pb2 import Member, Table


class TableRow(Shape):
    code: str
    rules: str
    phase: Phase
    last_event_at: int
    """Milliseconds since 1970."""
    name: str
    people: int
    kept: bool


class InspectedMember(Shape):
    name: str
    role: Literal["player", "spectator"]
    devices: int
    notified_devices: int
    can_come_back: bool
    """On a new device, by a password."""


class InspectedPlayer(Shape):
    name: str
    bot: str | None
    total: int
    left: bool


class Inspection(TableRow):
    version: int
    expires_at: int | None
    stream: str
    settings: Settings
    dice_source: DiceSource
    closed: bool
    leisurely: bool
    games_started: int
    host: str | None
    turn: str | None
    members: list[InspectedMember]
    players: list[InspectedPlayer]
    names_in_standings: list[str]
    chat_off: bool
    chat: list[Said]
    """Also while it is off."""


def row_of(table: Table) -> TableRow:
    return {
        "code": table.code,
        "rules": table.rules,
        "phase": queries.phase_of(table),
        "last_event_at": table.changed_at,
        "name": table.name,
        "people": len(table.members),
        "kept": table.kept,
    }


def inspect(
    table: Table, stream: str, ledger: Ledger, chat: Chat, subscriptions: Subscriptions
) -> Inspection:
    seen = view(table, member=0)
    standing = {each.name for sums in ledger.rule_sets.values() for each in sums.players}
    return {
        **row_of(table),
        "version": table.version,
        "expires_at": table.expires_at or None,
        "stream": stream,
        "settings": seen["settings"],
        "dice_source": queries.dice_source(table),
        "closed": table.closed,
        "leisurely": table.leisurely,
        "games_started": table.games_started,
        "host": seen["host"]["name"] if seen["host"] else None,
        "turn": None if seen["turn"] is None else seen["players"][seen["turn"]]["name"],
        "members": [_member(table, each, subscriptions) for each in table.members],
        "players": [
            {"name": it["name"], "bot": it["bot"], "total": it["total"], "left": it["left"]}
            for it in (*seen["players"], *seen["waiting"])
        ],
        "names_in_standings": sorted(standing),
        "chat_off": table.chat_off,
        "chat": lines_in(chat),
    }


def _member(table: Table, member: Member, subscriptions: Subscriptions) -> InspectedMember:
    return {
        "name": member.name,
        "role": "player" if queries.seats_of(table, member.id) else "spectator",
        "devices": len(member.token_hashes),
        "notified_devices": sum(
            it.token_hash in member.token_hashes for it in subscriptions.devices
        ),
        "can_come_back": bool(member.password_hash),
    }
