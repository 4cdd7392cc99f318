"""Drives the bare relay at the pace of `steady`, for a baseline on the machine at hand."""

import asyncio
import contextlib
import random
import sys
import tempfile
import time
from collections.abc import Iterator

import psutil
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from loadtests.lean_driver import Window
from loadtests.match import PATIENCE_SECONDS, CheckFailedError
from loadtests.stack import Stack
from tests.support.ports import free_port, is_listening
from tests.support.processes import NatsServer, Process
from tests.support.waiting import wait_until

_SOCKETS_A_TABLE = 4
_PACE_SECONDS = 2


class _Ear(WSListener):
    def __init__(self, heard: asyncio.Queue[None]) -> None:
        self._heard = heard

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT and frame.get_payload_as_bytes() != b"done":
            self._heard.put_nowait(None)


@contextlib.contextmanager
def _running_relay() -> Iterator[Stack]:
    with contextlib.ExitStack() as exits:
        nats = NatsServer(exits.enter_context(tempfile.TemporaryDirectory(prefix="yatzy-load-")))
        port = free_port()
        gateway, worker = (
            Process([sys.executable, "-m", "loadtests.bare_relay", part, nats.url, port])
            for part in ("gateway", "worker")
        )
        parts = {"gateway": gateway, "worker": worker, "NATS": nats}
        for part in reversed(parts.values()):
            exits.callback(part.kill)
            part.start()
        wait_until(lambda: is_listening(port) and worker.output, "the bare relay")
        if worker.output.strip() != "ready":
            raise CheckFailedError(worker.output)
        processes = {name: psutil.Process(part.pid) for name, part in parts.items()}
        yield Stack(f"ws://127.0.0.1:{port}", "", nats.monitor_port, processes)


async def _play(mover: WSTransport, heard: asyncio.Queue[None], seed: int, window: Window) -> None:
    chance = random.Random(seed)
    due = time.monotonic() + chance.uniform(0, _PACE_SECONDS)
    while True:
        await asyncio.sleep(due - time.monotonic())
        sent_at = time.monotonic()
        due = sent_at + _PACE_SECONDS * chance.uniform(0.5, 1.5)
        mover.send(WSMsgType.TEXT, b"roll")
        async with asyncio.timeout(PATIENCE_SECONDS):
            for _ in range(_SOCKETS_A_TABLE):
                await heard.get()
        window.move_seconds.append(time.monotonic() - sent_at)


async def measure_bare_relay(tables: int, seconds: float) -> Window:
    window = Window()
    with _running_relay() as stack, contextlib.ExitStack() as sockets:
        async with asyncio.TaskGroup() as tasks:
            playing = []
            for table in range(tables):
                heard: asyncio.Queue[None] = asyncio.Queue()
                for _ in range(_SOCKETS_A_TABLE):
                    url = f"{stack.gateway_url}/{table}"
                    socket, _ear = await ws_connect(lambda heard=heard: _Ear(heard), url)
                    sockets.callback(socket.disconnect, graceful=False)
                playing.append(tasks.create_task(_play(socket, heard, table, window)))
            await asyncio.sleep(2 * _PACE_SECONDS)
            window.move_seconds.clear()
            with window.metering(stack):
                await asyncio.sleep(seconds)
            for task in playing:
                task.cancel()
    return window
