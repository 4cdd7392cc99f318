"""What a gateway must tell a worker for the host's role to pass on: who is here to take it."""

import time
from collections.abc import Callable

from yatzy.table.seat_commands import Leave, Remove
from yatzy.table.seating import heirs, successor
from yatzy.table.tokens import find_member, member_named
from yatzy.v1.table_pb2 import Table
from yatzy.v1.table_requests_pb2 import HostAway
from yatzy_gateway.relay.presence import Presence


class HostRole:
    def __init__(self, presence: Presence, seconds_between_reports: float) -> None:
        self._presence, self._seconds_between = presence, seconds_between_reports
        self._reported_at = 0.0

    async def absence(self, latest: Callable[[], Table]) -> HostAway | None:
        """A report, if the host has been away for long enough and someone can follow."""
        watch, table, now = self._presence.host_watch, latest(), time.monotonic()
        host = table.host
        if watch.seconds_left(host) > 0 or now < self._reported_at + self._seconds_between:
            return None
        if table.leisurely or self._present_heir(table, host) is None:
            return None
        self._reported_at = now
        await self._presence.call_roll()
        if (heir := self._present_heir(latest(), host)) is None:
            return None
        return HostAway(host=host, seconds=int(watch.patience_seconds), present=[heir])

    async def present_at(
        self, command: Leave | Remove, table: Table, token_hash: bytes
    ) -> list[int]:
        """Who could follow, should the host leave by this command."""
        sender = find_member(table, token_hash)
        has_choice = sender is not None and sender.id == table.host and len(table.members) > 2
        if has_choice and (
            isinstance(command, Leave) or member_named(table, command.name) == sender
        ):
            await self._presence.call_roll()
        return self._presence.who_is_here()

    def _present_heir(self, table: Table, host: int) -> int | None:
        present = self._presence.who_is_here()
        heir = successor(table, present)
        if heir is None or heir.id not in present or host in present or heir not in heirs(table):
            return None
        return heir.id
