"""A move that is answered by its own event, which saves a message and a write to the socket."""

import asyncio

from yatzy.table.command import Command, fingerprint_of
from yatzy.table.playing import MakeMove
from yatzy.v1.table_pb2 import TableEvent


class AwaitedMove:
    __slots__ = ("_fingerprint", "_member", "answer", "event", "trace")

    def __init__(self, member: int, command_id: str) -> None:
        self._member, self._fingerprint = member, fingerprint_of(command_id)
        # The worker's, which comes only for a refusal or a repeat.
        self.answer: asyncio.Future[bytes] | None = None
        self.event: TableEvent | None = None
        self.trace = ""

    def look_in(self, event: TableEvent) -> None:
        if self.event or not self.answer:
            return
        for member in event.table.members:
            if member.id == self._member and self._fingerprint in member.recent_commands:
                self.event = event
                if not self.answer.done():
                    self.answer.set_result(b"")
                return


def awaited(member: int, command: Command) -> AwaitedMove | None:
    """Other commands may store no event, or send their sender away."""
    return AwaitedMove(member, command.id) if type(command) is MakeMove else None
