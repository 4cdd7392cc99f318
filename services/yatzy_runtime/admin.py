"""/healthz, /readyz and /metrics for the parts that serve no other HTTP.

They are answered on the part's own event loop, so a loop that hangs fails its probes.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from yatzy.errors import YatzyError
from yatzy_runtime.config import AdminSettings

_REQUEST_BYTES = 8192
_REQUEST_SECONDS = 5
_HUNG_UP = (TimeoutError, OSError, asyncio.IncompleteReadError, asyncio.LimitOverrunError)


@contextlib.asynccontextmanager
async def admin_endpoint(
    settings: AdminSettings, is_ready: Callable[[], bool]
) -> AsyncIterator[None]:
    """Serve within the block, if YATZY_ADMIN_PORT is set. Enter it before connecting to NATS."""
    if settings.admin_port is None:
        yield
        return

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(*_HUNG_UP):
            async with asyncio.timeout(_REQUEST_SECONDS):
                writer.write(_response(await reader.readuntil(b"\r\n\r\n"), is_ready))
                await writer.drain()

    host, port = settings.admin_host, settings.admin_port
    try:
        server = await asyncio.start_server(answer, host, port, limit=_REQUEST_BYTES)
    except OSError:
        raise YatzyError(
            "cannot_listen", f"Cannot listen on {host}:{port}: choose another YATZY_ADMIN_PORT"
        ) from None
    with contextlib.closing(server):
        yield


def _response(request: bytes, is_ready: Callable[[], bool]) -> bytes:
    status, content_type, body = HTTPStatus.OK, "text/plain", b"ok\n"
    match request.split(b"?")[0].split()[:2]:
        case [b"GET", b"/healthz"]:
            pass
        case [b"GET", b"/readyz"]:
            if not is_ready():
                status, body = HTTPStatus.SERVICE_UNAVAILABLE, b"not ready\n"
        case [b"GET", b"/metrics"]:
            content_type, body = CONTENT_TYPE_LATEST, generate_latest()
        case _:
            status, body = HTTPStatus.NOT_FOUND, b"try /healthz, /readyz or /metrics\n"
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: {content_type}\r\n"
        f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
    )
    return head.encode() + body
