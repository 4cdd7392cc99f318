"""One version of a table as socket messages, with the part that all viewers share encoded once."""

import time

import orjson
from starlette.types import Message

from yatzy.games.interface import JsonObject
from yatzy.table.view import Scene


class ViewMessages:
    def __init__(self, scene: Scene, log: list[JsonObject], build: str) -> None:
        self.scene = scene
        now = time.time_ns() // 1_000_000
        shared = {"type": "view", "build": build, "now": now, "log": log, "view": scene.shared}
        # Left open inside `view`, for the personal keys to follow.
        self._opening = orjson.dumps(shared)[:-2].decode()

    def for_member(self, member: int) -> Message:
        personal = orjson.dumps(self.scene.personal(member))[1:].decode()
        return {"type": "websocket.send", "text": f"{self._opening},{personal}}}"}
