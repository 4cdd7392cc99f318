"""A table's latest version as socket messages. What viewers share, or a move leaves as it was, is
encoded once."""

from typing import cast

import orjson

from yatzy.games.interface import LogEntry
from yatzy.table.log import log_entries
from yatzy.table.view import TableViews
from yatzy.table.view_shapes import View
from yatzy.v1.table_pb2 import Table, TableEvent
from yatzy_gateway.relay.outbox import text_frame
from yatzy_gateway.schemas.socket import ViewMessage
from yatzy_runtime.clock import now


class ViewMessages:
    __slots__ = ("_build", "_endings", "_opening", "_settled", "is_after_move", "views")

    def __init__(self, table: Table, log: list[LogEntry], build: str) -> None:
        self.views, self._build = TableViews(table), build
        # If so, the members and their tokens are those of the version before.
        self.is_after_move = False
        self._settled = orjson.dumps(self.views.settled)[1:-1]
        # By member, for those who only look on.
        self._endings: dict[int, bytes] = {}
        self._open(log)

    def follow_move(self, event: TableEvent) -> bool:
        """As `TableViews.follow_move`."""
        self.is_after_move = self.views.follow_move(event)
        if self.is_after_move:
            self._open(log_entries(event))
        return self.is_after_move

    def for_member(self, member: int) -> bytes:
        if self.views.is_involved(member):
            return text_frame(self._opening, self._ending(member))
        if member not in self._endings:
            self._endings[member] = self._ending(member)
        return text_frame(self._opening, self._endings[member])

    def _open(self, log: list[LogEntry]) -> None:
        view = cast(View, self.views.moving)
        shared = ViewMessage(type="view", build=self._build, now=now(), log=log, view=view)
        # Left open inside `view`, for the other keys to follow.
        self._opening = b"%b,%b," % (orjson.dumps(shared)[:-2], self._settled)

    def _ending(self, member: int) -> bytes:
        return orjson.dumps(self.views.personal(member))[1:] + b"}"
