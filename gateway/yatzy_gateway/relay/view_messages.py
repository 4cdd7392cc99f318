"""One version of a table as socket messages, with the part that all viewers share encoded once."""

from typing import cast

import orjson

from yatzy.games.interface import LogEntry
from yatzy.table.view import TableViews
from yatzy.table.view_shapes import View
from yatzy_gateway.relay.outbox import text_frame
from yatzy_gateway.schemas.socket import ViewMessage
from yatzy_runtime.clock import now


class ViewMessages:
    def __init__(self, views: TableViews, log: list[LogEntry], build: str) -> None:
        self.views = views
        view = cast(View, views.shared)
        shared = ViewMessage(type="view", build=build, now=now(), log=log, view=view)
        # Left open inside `view`, for the personal keys to follow.
        self._opening = orjson.dumps(shared)[:-2]

    def for_member(self, member: int) -> bytes:
        personal = orjson.dumps(self.views.personal(member))[1:]
        return text_frame(b"%b,%b}" % (self._opening, personal))
