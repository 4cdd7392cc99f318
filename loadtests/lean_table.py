"""One table of the lean driver: its sockets, and a move's way there and back."""

import asyncio
import time

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from loadtests.match import (
    PATIENCE_SECONDS,
    CheckFailedError,
    Match,
    hello,
    socket_url,
)
from loadtests.seating import Seats

_PAUSE_WHEN_BUSY_SECONDS = 1


class _Ear(WSListener):
    def __init__(self, table: "LeanTable", person: int) -> None:
        self.table: LeanTable | None = table
        self._person = person

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if self.table and frame.msg_type == WSMsgType.TEXT:
            self.table.hear(self._person, frame.get_payload_as_memoryview())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if self.table:
            self.table.fail(CheckFailedError("a socket was closed"))


class LeanTable:
    def __init__(self, gateway: str, seats: Seats, match: Match) -> None:
        self.seats, self.match = seats, match
        self.is_sound = True
        self._url = socket_url(gateway, seats.code)
        self._sockets: dict[int, tuple[WSTransport, _Ear]] = {}
        self._answered: asyncio.Future[None] | None = None
        self._fault: Exception | None = None

    async def connect(self, person: int) -> None:
        """Replaces the person's socket, if they have one, and waits for their view."""
        while True:
            self._hang_up(person)
            ear = _Ear(self, person)
            transport, _ = await ws_connect(
                lambda ear=ear: ear,
                self._url,
                websocket_handshake_timeout=PATIENCE_SECONDS,
            )
            self._sockets[person] = transport, ear
            transport.send(WSMsgType.TEXT, hello(self.seats.tokens[person]))
            while not (self.match.views[person] or self.match.was_busy):
                await self._next_message()
            if not self.match.was_busy:
                return
            self._hang_up(person)
            self.match.was_busy, self._fault = False, None
            await asyncio.sleep(_PAUSE_WHEN_BUSY_SECONDS)

    async def move(self) -> list[float]:
        """Sends the same move again after a 503, and tells how long each 503 took to come."""
        person, message = self.match.next_move()
        refusal_seconds: list[float] = []
        while True:
            sent_at = time.perf_counter()
            self._sockets[person][0].send(WSMsgType.TEXT, message)
            while not (self.match.is_settled or self.match.was_busy):
                await self._next_message()
            if not self.match.was_busy:
                return refusal_seconds
            self.match.was_busy = False
            refusal_seconds.append(time.perf_counter() - sent_at)
            await asyncio.sleep(_PAUSE_WHEN_BUSY_SECONDS)

    def hear(self, person: int, text: memoryview) -> None:
        try:
            self.match.hear(person, text)
        except Exception as fault:
            self.fail(fault)
        self._wake()

    def fail(self, fault: Exception) -> None:
        self._fault = self._fault or fault
        self._wake()

    def close(self) -> None:
        for person in list(self._sockets):
            self._hang_up(person)

    async def _next_message(self) -> None:
        if not self._fault:
            self._answered = asyncio.get_running_loop().create_future()
            await self._answered
        if self._fault and not self.match.was_busy:
            raise self._fault

    def _wake(self) -> None:
        if self._answered and not self._answered.done():
            self._answered.set_result(None)

    def _hang_up(self, person: int) -> None:
        if person in self._sockets:
            transport, ear = self._sockets.pop(person)
            ear.table = None
            transport.disconnect(graceful=False)
