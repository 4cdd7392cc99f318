"""A move that is answered by its own event, which saves a message and a write to the socket."""

import asyncio

from yatzy.table.command import Command, fingerprint_of
from yatzy.table.playing import MakeMove
from yatzy.table.tokens import find_member
from yatzy.v1.table_pb2 import TableEvent


class AwaitedMove:
    __slots__ = ("_fingerprint", "_token_hash", "answer", "event", "trace")

    def __init__(self, token_hash: bytes, command_id: str) -> None:
        self._token_hash, self._fingerprint = token_hash, fingerprint_of(command_id)
        # The worker's, which comes only for a refusal or a repeat.
        self.answer: asyncio.Future[bytes] | None = None
        self.event: TableEvent | None = None
        self.trace = ""

    def look_in(self, event: TableEvent) -> None:
        if self.event or not self.answer:
            return
        member = find_member(event.table, self._token_hash)
        if member and self._fingerprint in member.recent_commands:
            self.event = event
            if not self.answer.done():
                self.answer.set_result(b"")


def awaited(token_hash: bytes, command: Command) -> AwaitedMove | None:
    """Other commands may store no event, or send their sender away."""
    return AwaitedMove(token_hash, command.id) if type(command) is MakeMove else None
