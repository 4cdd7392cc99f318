"""Writing to one socket, without ever waiting for its reader."""

import asyncio
from functools import lru_cache

import orjson
from websockets.frames import Frame, Opcode

from yatzy_gateway.relay.direct_protocol import DirectProtocol

# Close codes. A refusal closes with 4000 plus its HTTP status.
RESTARTING = 1012
NO_HELLO = 4408
REPLACED = 4409


def text_frame(text: bytes, ending: bytes = b"") -> bytes:
    """A server's frames are unmasked, so one suits every socket."""
    return b"".join((_frame_head(len(text) + len(ending)), text, ending))


@lru_cache(maxsize=4096)
def _frame_head(size: int) -> bytes:
    """It depends on the size alone, and a move sends a frame to everyone at the table."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False).removesuffix(bytes(size))


def encoded(document: object) -> bytes:
    return text_frame(orjson.dumps(document))


class Outbox:
    __slots__ = ("_held", "_protocol", "_transport", "close_code", "deadline")

    def __init__(self, protocol: DirectProtocol) -> None:
        self._protocol = protocol
        self._transport: asyncio.Transport = protocol.transport
        self._held = b""
        self.close_code = 0
        # Of the connection's wait for messages, for as long as that lasts.
        self.deadline: asyncio.Timeout | None = None

    def hold(self, frame: bytes) -> None:
        """To share a write with another that is sure to follow at once."""
        self._held += frame

    def put(self, frame: bytes) -> None:
        transport = self._transport
        if self.close_code or self._protocol.close_sent or transport.is_closing():
            return
        transport.write(self._held + frame)
        self._held = b""
        self._protocol.drop_if_slow()

    def close(self, code: int) -> None:
        """Takes no more messages. The deadline passes, so the connection ends with that code."""
        if not self.close_code:
            self.close_code = code
            if self.deadline and not self.deadline.expired():
                self.deadline.reschedule(0)
