"""uvicorn's fast HTTP parser, with what it lacks: limits on a head, and declining an upgrade.

Its other parser, h11, costs 0.4 ms more a move and has no time limit either. See docs/limits.md.
"""

import asyncio

import httptools
import orjson
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from yatzy_gateway import limits
from yatzy_gateway.json_input import too_large
from yatzy_gateway.refusals import error_body

_BODY = orjson.dumps(error_body(too_large(limits.HEAD_BYTES)))
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-type: application/json\r\n"
    b"content-length: %d\r\nconnection: close\r\n\r\n%s" % (len(_BODY), _BODY)
)


class _DecliningProtocol(HttpToolsProtocol):
    """Serves a request that offers any upgrade but WebSocket as if it had offered none.

    The parser takes all that follows such a head for the new protocol, and so loses the body of
    `curl --http2`. A new parser is therefore given the request again, without the offer.
    """

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        while data:
            data = self._parse(data)

    def on_headers_complete(self) -> None:
        if not self._is_declining():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._is_declining():
            super().on_message_complete()

    def _parse(self, data: bytes) -> bytes:
        """Gives what has to be parsed again."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
            elif self._is_declining():
                head_end: int = upgrade.args[0]
                head = self._head_without_offer()
                self.parser = httptools.HttpRequestParser(self)
                # As uvicorn sets up its own.
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
                return head + data[head_end:]
        return b""

    def _is_declining(self) -> bool:
        # To the parser, CONNECT is an upgrade too, and no header can be left out to change that.
        is_offer = self.parser.should_upgrade() and self.parser.get_method() != b"CONNECT"
        return is_offer and not self._should_upgrade()

    def _head_without_offer(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])


class BoundedHttpProtocol(_DecliningProtocol):
    # Runs for as long as a head is awaited or arriving.
    _head_timer: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_awaiting_head()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_timer:
            self._head_bytes += len(data)
            if self._head_bytes > limits.HEAD_BYTES:
                self.transport.write(_HEAD_TOO_LARGE)
                self.transport.close()

    def on_message_begin(self) -> None:
        self._await_head()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._stop_awaiting_head()
        super().on_headers_complete()

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_bytes = 0
            self._head_timer = self.loop.call_later(limits.HEAD_SECONDS, self.transport.close)

    def _stop_awaiting_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None
