"""The messages on their way to one socket. Whoever adds one never waits for the reader."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable

import orjson
from starlette.types import Message, Send

from yatzy_gateway import limits, metrics

# Close codes. A refusal closes with 4000 plus its HTTP status.
RESTARTING = 1012
TOO_SLOW = 4408
REPLACED = 4409


def encoded(document: object) -> Message:
    """Ready for any number of sockets."""
    return {"type": "websocket.send", "text": orjson.dumps(document).decode()}


class Outbox:
    __slots__ = ("_is_sending", "_messages", "_on_close", "_send", "_wake", "is_closed")

    def __init__(self, send: Send, on_close: Callable[[], None]) -> None:
        self._send = send
        self._on_close = on_close
        self._messages: deque[Message] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._is_sending = self.is_closed = False

    def put(self, message: Message) -> None:
        if self.is_closed:
            return
        # A burst within one turn of the event loop is not the reader's fault.
        if self._is_sending and len(self._messages) >= limits.UNREAD_MESSAGES:
            metrics.SLOW_READERS.inc()
            self._messages.clear()
            self.close(TOO_SLOW)
            return
        self._append(message)

    def close(self, code: int) -> None:
        """The socket closes after the messages that are waiting."""
        if not self.is_closed:
            self.is_closed = True
            self._append({"type": "websocket.close", "code": code})
            self._on_close()

    async def deliver(self) -> None:
        """Returns when the socket is closed."""
        # uvicorn raises the first for a peer that has gone, the second once it has sent a close.
        with contextlib.suppress(OSError, RuntimeError):
            while self._messages or not self.is_closed:
                if self._messages:
                    self._is_sending = True
                    await self._send(self._messages.popleft())
                    self._is_sending = False
                else:
                    self._wake = asyncio.get_running_loop().create_future()
                    await self._wake

    def _append(self, message: Message) -> None:
        self._messages.append(message)
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
