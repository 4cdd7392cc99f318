"""Advice and the guard's questions, pushed to one socket. A new version drops the older answers."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from yatzy.advice.shapes import Advice
from yatzy.errors import YatzyError
from yatzy.games.interface import GamePosition
from yatzy.table.view import TableViews
from yatzy_gateway import metrics
from yatzy_gateway.refusals import error_body, refusal_for
from yatzy_gateway.relay.outbox import Outbox, encoded
from yatzy_gateway.schemas.socket import AdviceMessage, GuardMessage, Help
from yatzy_gateway.schemas.tables import AdviceWanted
from yatzy_runtime.coach_client import CoachClient

# Level 1 is the guard alone.
_FIRST_LEVEL_WITH_ADVICE = 2
RETRY_SECONDS = 1.5
_BY_DEFAULT = AdviceWanted()


class AdviceFeed:
    __slots__ = ("_asking", "_coach", "_outbox", "wanted", "wants_guard")

    def __init__(self, coach: CoachClient, outbox: Outbox) -> None:
        self._coach, self._outbox = coach, outbox
        self._asking: list[asyncio.Task[None]] = []
        self.wanted = _BY_DEFAULT
        self.wants_guard = False

    def follow(self, views: TableViews, member: int) -> None:
        self.stop()
        level = views.is_advised and views.advice_level(member)
        if not level or not (position := self.wanted.position_in(views, member)):
            return
        version = views.table.version
        if self.wants_guard:
            guard = GuardMessage(type="guard", version=version, level=level, questions=None)
            ask = partial(self._coach.guard_all, position, level)
            self._asking.append(asyncio.create_task(self._push(guard, "questions", ask)))
        if level >= _FIRST_LEVEL_WITH_ADVICE:
            advice = AdviceMessage(type="advice", version=version, level=level, advice=None)
            advise = partial(self._advise, position, level)
            self._asking.append(asyncio.create_task(self._push(advice, "advice", advise)))

    def stop(self) -> None:
        while self._asking:
            self._asking.pop().cancel()

    async def _advise(self, position: GamePosition, level: int) -> Advice:
        began = time.perf_counter()
        advice = await self._coach.advise(position, level, self.wanted.language)
        metrics.ADVICE_SECONDS.observe(time.perf_counter() - began)
        return advice

    async def _push(self, message: Help, key: str, ask: Callable[[], Awaitable[object]]) -> None:
        """Keeps asking while the analysis is down or solving, and says so each time."""
        while True:
            try:
                return self._outbox.put(encoded({**message, key: await ask()}))
            except YatzyError as error:
                refusal = refusal_for(error)
                self._outbox.put(encoded(message | {"error": error_body(refusal)}))
                if refusal.status != 503:
                    return None
                await asyncio.sleep(RETRY_SECONDS)
