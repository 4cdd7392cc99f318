"""Advice and the guard's questions, pushed to one socket. A new version drops the older answers."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from yatzy.errors import YatzyError
from yatzy.games.interface import GamePosition
from yatzy.table.view import TableViews
from yatzy_gateway import metrics
from yatzy_gateway.refusals import refusal_for
from yatzy_gateway.relay.outbox import Outbox, encoded
from yatzy_gateway.schemas.errors import error_body
from yatzy_gateway.schemas.socket import AdviceMessage, GuardMessage, Help
from yatzy_runtime.coach_client import CoachClient

# Level 1 is the guard alone.
_FIRST_LEVEL_WITH_ADVICE = 2
_RETRY_SECONDS = 1.5


class AdviceFeed:
    __slots__ = ("_asking", "_coach", "_outbox", "language", "wants_guard")

    def __init__(self, coach: CoachClient, outbox: Outbox) -> None:
        self._coach, self._outbox = coach, outbox
        self._asking: tuple[asyncio.Task[None], ...] = ()
        self.language = "en"
        self.wants_guard = False

    def follow(self, views: TableViews, member: int) -> None:
        self.stop()
        if not (level := views.advice_level(member)):
            return
        pushes = [self._push_guard] if self.wants_guard else []
        if level >= _FIRST_LEVEL_WITH_ADVICE:
            pushes.append(self._push_advice)
        if pushes and (position := views.position(member)):
            version = views.table.version
            self._asking = tuple(
                asyncio.create_task(push(version, level, position)) for push in pushes
            )

    def stop(self) -> None:
        for task in self._asking:
            task.cancel()
        self._asking = ()

    async def _push_guard(self, version: int, level: int, position: GamePosition) -> None:
        message = GuardMessage(type="guard", version=version, level=level, questions=None)

        async def ask() -> None:
            message["questions"] = await self._coach.guard_all(position, level)

        await self._push(message, ask)

    async def _push_advice(self, version: int, level: int, position: GamePosition) -> None:
        message = AdviceMessage(type="advice", version=version, level=level, advice=None)

        async def ask() -> None:
            began = time.perf_counter()
            message["advice"] = await self._coach.advise(position, level, self.language)
            metrics.ADVICE_SECONDS.observe(time.perf_counter() - began)

        await self._push(message, ask)

    async def _push(self, message: Help, ask: Callable[[], Awaitable[None]]) -> None:
        """Keeps asking while the analysis is down or solving, and says so each time."""
        while True:
            try:
                await ask()
            except YatzyError as error:
                refusal = refusal_for(error)
                self._outbox.put(encoded(message | {"error": error_body(refusal)}))
                if refusal.status != 503:
                    return
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self._outbox.put(encoded(message))
                return
