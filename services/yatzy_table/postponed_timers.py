"""Puts timers back to sleep, in bursts.

Each delayed `nak` puts off NATS's search for due timers by 10 ms, so a steady flow of them would
keep every timer from waking. The bursts follow the wall clock, so all workers leave the same gaps.
"""

import asyncio
import contextlib

import nats.errors
from nats.aio.msg import Msg

from yatzy_runtime.clock import now

_BURST_EVERY_MILLISECONDS = 50


class PostponedTimers:
    def __init__(self) -> None:
        self._waiting: list[tuple[Msg, float]] = []
        self._burst: asyncio.Task[None] | None = None

    def add(self, timer: Msg, seconds: float) -> None:
        self._waiting.append((timer, now() + 1000 * seconds))
        self._burst = self._burst or asyncio.create_task(self._send())

    async def finish(self) -> None:
        if self._burst:
            await self._burst

    async def _send(self) -> None:
        await asyncio.sleep(-now() % _BURST_EVERY_MILLISECONDS / 1000)
        while self._waiting:
            timer, wakes_at = self._waiting.pop()
            # If this is lost the timer comes again, which does no harm.
            with contextlib.suppress(nats.errors.Error):
                await timer.nak(delay=max(wakes_at - now(), 1) / 1000)
        self._burst = None
