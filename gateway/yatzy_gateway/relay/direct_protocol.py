"""uvicorn's WebSocket protocol, with limits that it lacks and less work for each message."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from yatzy_gateway import limits, metrics, tick

_MOST_FRAGMENTS = 1024


class DirectProtocol(WebSocketsSansIOProtocol):
    """Handed to the application in the scope.

    ASGI can neither see what a peer leaves unread nor cut it off. docs/limits.md has the figures.
    """

    # What has come since the last tick.
    _unread = b""
    _heard_at = 0.0

    async def run_asgi(self) -> None:
        self.scope["extensions"]["yatzy"] = {"protocol": self}
        await super().run_asgi()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._unread = b""
        # The parser refers to its owner, which would then linger until a full collection.
        self.conn.parser.close()

    def data_received(self, data: bytes) -> None:
        is_first, self._unread = not self._unread, self._unread + data
        is_crowded = len(self.connections) >= tick.CROWD_OF_SOCKETS
        if (
            not is_crowded
            or not self.handshake_complete
            or len(self._unread) > limits.MESSAGE_BYTES
        ):
            self._read()
        elif is_first:
            tick.at_next_tick(self._read)

    def eof_received(self) -> None:
        self._read()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at each message, for two system calls. One may as well wait."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def schedule_ping(self) -> None:
        self._ping_in(self.ping_interval or 0)

    def drop_if_slow(self) -> None:
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            metrics.SLOW_READERS.inc()
            self.transport.abort()

    def _read(self) -> None:
        data, self._unread = self._unread, b""
        if not data or self.transport.is_closing():
            return
        self._heard_at = self.loop.time()
        super().data_received(data)
        # uvicorn bounds neither the pongs that go unread nor a message's empty fragments.
        self.drop_if_slow()
        if len(self.frames) > _MOST_FRAGMENTS:
            self.transport.abort()

    def _ping_in(self, seconds: float) -> None:
        self.ping_timer = self.loop.call_later(tick.seconds_to_tick(seconds), self._ping_if_silent)

    def _ping_if_silent(self) -> None:
        if (left := self._heard_at + (self.ping_interval or 0) - self.loop.time()) > 0:
            self._ping_in(left)
        else:
            self.send_keepalive_ping()
