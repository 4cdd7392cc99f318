"""Runs the gateway until SIGTERM."""

import asyncio
import contextlib
import gc
import resource
import socket
from collections.abc import Iterator

import uvicorn
from nats.aio.client import Client

from yatzy.errors import YatzyError
from yatzy_gateway import limits
from yatzy_gateway.app import create_app
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.gateway import Gateway
from yatzy_gateway.http_protocol import BoundedHttpProtocol
from yatzy_runtime.grpc_connection import open_analysis_channel
from yatzy_runtime.lifecycle import run_part
from yatzy_runtime.nats_connection import connect_nats

_DRAIN_SECONDS = 5
_SEND_BUFFER_BYTES = 128 * 1024
_UNREAD_MILLISECONDS = 60_000
_MOST_OPEN_FILES = 65536


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to `run_part`, so that the gateway drains before uvicorn stops."""
        yield


def _server(gateway: Gateway) -> _Server:
    proxies = list(gateway.settings.trusted_proxies)
    config = uvicorn.Config(
        create_app(gateway),
        http=BoundedHttpProtocol,
        ws="websockets-sansio",
        # A message a little over the limit gets an error; one far over it ends the socket.
        ws_max_size=4 * limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        # Longer than proxies keep an idle connection, so that they never reuse one as it closes.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
    )
    return _Server(config)


def _listener(settings: GatewaySettings) -> socket.socket:
    if settings.listen_fd is not None:
        return socket.socket(fileno=settings.listen_fd)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise YatzyError(
            "cannot_listen",
            f"Cannot listen on {settings.host}:{settings.port} ({error.strerror}): "
            "choose another YATZY_HOST or YATZY_PORT",
        ) from None


def _bound_slow_readers(listener: socket.socket) -> None:
    """Connections inherit both. Else the kernel keeps megabytes for a peer that never reads."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)


def _allow_many_sockets() -> None:
    """The usual soft limit, 1,024 files, would be reached at 250 tables."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def serve(settings: GatewaySettings, stop: asyncio.Event) -> None:
    _allow_many_sockets()
    listener = _listener(settings)
    _bound_slow_readers(listener)
    nats = Client()
    async with open_analysis_channel(settings) as analysis, asyncio.TaskGroup() as tasks:
        gateway = Gateway(settings, nats, analysis)
        server = _server(gateway)
        # What exists by now lives for ever, and need not be looked at by each full collection.
        gc.freeze()
        # Pages and probes are served while NATS is still away.
        connecting = tasks.create_task(
            connect_nats(settings, "gateway", client=nats, on_reconnect=gateway.rooms.refresh)
        )
        serving = tasks.create_task(server.serve([listener]))
        sweeping = tasks.create_task(gateway.rooms.sweep())
        await stop.wait()
        await gateway.drain()
        server.should_exit = True
        await serving
        connecting.cancel()
        sweeping.cancel()
    if nats.is_connected:
        await nats.close()


def main() -> None:
    run_part("gateway", GatewaySettings, serve)


if __name__ == "__main__":
    main()
