"""Advice pushed to one socket. A new version drops the answer about the one before."""

import asyncio
import time

from yatzy.errors import YatzyError
from yatzy.games.interface import JsonObject
from yatzy.table.view import Scene
from yatzy_gateway import metrics
from yatzy_gateway.refusals import error_body, refusal_for
from yatzy_gateway.relay.outbox import Outbox, encoded
from yatzy_runtime.coach_client import CoachClient

# Level 1 is the guard alone, which speaks only when asked.
_FIRST_LEVEL_WITH_ADVICE = 2
_RETRY_SECONDS = 1.5


class AdviceFeed:
    __slots__ = ("_coach", "_outbox", "_question", "language")

    def __init__(self, coach: CoachClient, outbox: Outbox) -> None:
        self._coach, self._outbox = coach, outbox
        self._question: asyncio.Task[None] | None = None
        self.language = "en"

    def follow(self, scene: Scene, member: int) -> None:
        self.stop()
        level = scene.advice_level(member)
        if level >= _FIRST_LEVEL_WITH_ADVICE and (position := scene.position(member)):
            self._question = asyncio.create_task(self._ask(scene.table.version, level, position))

    def stop(self) -> None:
        if self._question:
            self._question.cancel()
            self._question = None

    async def _ask(self, version: int, level: int, position: JsonObject) -> None:
        """Keeps asking while the analysis is down or solving, and says so each time."""
        message = {"type": "advice", "version": version, "level": level}
        while True:
            began = time.perf_counter()
            try:
                advice = await self._coach.advise(position, level, self.language)
            except YatzyError as error:
                refusal = refusal_for(error)
                self._outbox.put(encoded(message | {"advice": None, "error": error_body(refusal)}))
                if refusal.status != 503:
                    return
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._outbox.put(encoded(message | {"advice": advice}))
                metrics.ADVICE_SECONDS.observe(time.perf_counter() - began)
                return
