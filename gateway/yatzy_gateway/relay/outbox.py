"""Writing to one socket, without ever waiting for its reader."""

import asyncio
from functools import lru_cache

import orjson
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from yatzy_gateway import limits, metrics
from yatzy_gateway.tick import seconds_to_tick

# Close codes. A refusal closes with 4000 plus its HTTP status.
RESTARTING = 1012
NO_HELLO = 4408
REPLACED = 4409

_MOST_FRAGMENTS = 1024


def text_frame(text: bytes) -> bytes:
    """A server's frames are unmasked, so one suits every socket."""
    return _frame_head(len(text)) + text


@lru_cache(maxsize=4096)
def _frame_head(size: int) -> bytes:
    """It depends on the size alone, and a move sends a frame to everyone at the table."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False).removesuffix(bytes(size))


def encoded(document: object) -> bytes:
    return text_frame(orjson.dumps(document))


class DirectProtocol(WebSocketsSansIOProtocol):
    """uvicorn's protocol, handed to the application in the scope.

    ASGI can neither see what a peer leaves unread nor cut it off. docs/limits.md has the figures.
    """

    async def run_asgi(self) -> None:
        self.scope["extensions"]["yatzy"] = {"protocol": self}
        await super().run_asgi()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser refers to its owner, which would then linger until a full collection.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        """uvicorn bounds neither the pongs that go unread nor a message's empty fragments."""
        super().data_received(data)
        self.drop_if_slow()
        if len(self.frames) > _MOST_FRAGMENTS:
            self.transport.abort()

    def schedule_ping(self) -> None:
        delay = seconds_to_tick(after=self.ping_interval or 0)
        self.ping_timer = self.loop.call_later(delay, self.send_keepalive_ping)

    def drop_if_slow(self) -> None:
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            metrics.SLOW_READERS.inc()
            self.transport.abort()


class Outbox:
    __slots__ = ("_protocol", "_transport", "close_code", "deadline")

    def __init__(self, protocol: DirectProtocol) -> None:
        self._protocol = protocol
        self._transport: asyncio.Transport = protocol.transport
        self.close_code = 0
        # Of the connection's wait for messages, for as long as that lasts.
        self.deadline: asyncio.Timeout | None = None

    def put(self, frame: bytes) -> None:
        transport = self._transport
        if self.close_code or self._protocol.conn.state is not State.OPEN or transport.is_closing():
            return
        transport.write(frame)
        self._protocol.drop_if_slow()

    def close(self, code: int) -> None:
        """Takes no more messages. The deadline passes, so the connection ends with that code."""
        if not self.close_code:
            self.close_code = code
            if self.deadline and not self.deadline.expired():
                self.deadline.reschedule(0)
