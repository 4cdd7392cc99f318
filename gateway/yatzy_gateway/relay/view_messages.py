"""One version of a table as socket messages, with the part that all viewers share encoded once."""

import orjson

from yatzy.games.interface import JsonObject
from yatzy.table.view import Scene
from yatzy_gateway.relay.outbox import text_frame
from yatzy_runtime.clock import now


class ViewMessages:
    def __init__(self, scene: Scene, log: list[JsonObject], build: str) -> None:
        self.scene = scene
        shared = {"type": "view", "build": build, "now": now(), "log": log, "view": scene.shared}
        # Left open inside `view`, for the personal keys to follow.
        self._opening = orjson.dumps(shared)[:-2]

    def for_member(self, member: int) -> bytes:
        personal = orjson.dumps(self.scene.personal(member))[1:]
        return text_frame(b"%b,%b}" % (self._opening, personal))
