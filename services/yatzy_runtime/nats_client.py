"""nats-py's client, mended where it is slow, would stall or would give up.

For each private method here, a test in test_nats_connection.py fails without it.
"""

import asyncio
import itertools
import math
import time
from typing import Any

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.transport import TcpTransport


class NatsClient(Client):
    def __init__(self) -> None:
        super().__init__()
        self._reply_inbox = ""
        self._reply_numbers = itertools.count()
        self._awaited: dict[str, asyncio.Future[Msg | None]] = {}
        # By time.monotonic(): when the latest request that got no answer was sent.
        self._unanswered_at = -math.inf
        self._confirmed_at: dict[str, float] = {}

    def doubts(self, stream: str) -> bool:
        """Our server may have been paused or cut off since the stream last confirmed a write."""
        confirmed_at = self._confirmed_at.get(stream, -math.inf)
        return confirmed_at < self._unanswered_at and "cluster" in self._server_info

    def confirm(self, stream: str, written_at: float) -> None:
        self._confirmed_at[stream] = written_at

    async def request(
        self,
        subject: str,
        payload: bytes = b"",
        timeout: float = 0.5,
        old_style: bool = False,
        headers: dict[str, Any] | None = None,
    ) -> Msg:
        """nats-py's own spends 14 to 31 µs more on a random id and `wait_for`, and a move is at
        least two requests. Its JetStream calls come through here too."""
        if not self.is_connected:
            # nats-py would keep the request, and send it long after the caller had given up.
            raise nats.errors.ConnectionReconnectingError
        if not self._reply_inbox:
            self._reply_inbox = self.new_inbox()
            await self.subscribe(f"{self._reply_inbox}.*", cb=self._hear)
        loop = asyncio.get_running_loop()
        reply_to = f"{self._reply_inbox}.{next(self._reply_numbers)}"
        awaited = self._awaited[reply_to] = loop.create_future()
        timer = loop.call_later(timeout, self._settle, reply_to, None)
        try:
            await self.publish(subject, payload, reply_to, headers)
            answer: Msg | None = await awaited
        finally:
            timer.cancel()
            del self._awaited[reply_to]
        if answer is None:
            self._unanswered_at = max(self._unanswered_at, time.monotonic() - timeout)
            raise nats.errors.TimeoutError
        if answer.headers and answer.headers.get("Status") == "503":
            raise nats.errors.NoRespondersError
        return answer

    async def _hear(self, answer: Msg) -> None:
        self._settle(answer.subject, answer)

    def _settle(self, reply_to: str, answer: Msg | None) -> None:
        if (awaited := self._awaited.get(reply_to)) and not awaited.done():
            awaited.set_result(answer)

    async def _process_err(self, err_msg: str) -> None:
        """nats-py closes for good on most errors, such as one subscription too many, and has no
        option against that. If one is fatal the server hangs up anyway, and then we reconnect."""
        await self._error_cb(nats.errors.Error(f"nats: {err_msg}"))

    async def _attempt_reconnect(self) -> None:
        """nats-py first closes politely, which over TLS waits 30 s for a server that is gone."""
        if isinstance(self._transport, TcpTransport) and self._transport._io_writer:
            self._transport._io_writer.transport.abort()
        await super()._attempt_reconnect()
