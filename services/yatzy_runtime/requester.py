"""NATS requests. The client's own spend a tenth of a move's CPU on random ids and `wait_for`."""

import asyncio
import itertools

from nats.aio.client import Client
from nats.aio.msg import Msg


class Requester:
    def __init__(self, connection: Client) -> None:
        self._nats = connection
        self._inbox = ""
        self._numbers = itertools.count()
        self._waiting: dict[str, asyncio.Future[bytes | None]] = {}

    async def request(
        self, subject: str, payload: bytes, seconds: float, headers: dict[str, str] | None = None
    ) -> bytes | None:
        """The answer; empty if NATS knows of no one to answer, None if none came in time."""
        if not self._inbox:
            self._inbox = self._nats.new_inbox()
            await self._nats.subscribe(f"{self._inbox}.*", cb=self._hear)
        loop = asyncio.get_running_loop()
        reply_to = f"{self._inbox}.{next(self._numbers)}"
        answer: asyncio.Future[bytes | None] = loop.create_future()
        self._waiting[reply_to] = answer
        timer = loop.call_later(seconds, self._settle, reply_to, None)
        try:
            await self._nats.publish(subject, payload, reply_to, headers)
            return await answer
        finally:
            timer.cancel()
            del self._waiting[reply_to]

    async def _hear(self, message: Msg) -> None:
        self._settle(message.subject, message.data)

    def _settle(self, reply_to: str, data: bytes | None) -> None:
        answer = self._waiting.get(reply_to)
        if answer and not answer.done():
            answer.set_result(data)
