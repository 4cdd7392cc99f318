"""The life of a part: read the settings, run until SIGTERM, drain, exit."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable
from importlib import metadata
from typing import TypeVar

import uvloop
from prometheus_client import Info

from yatzy.errors import YatzyError
from yatzy_runtime.config import Settings
from yatzy_runtime.logs import configure_logging
from yatzy_runtime.tracing import start_tracing

SettingsT = TypeVar("SettingsT", bound=Settings)

_PART = Info("yatzy_part", "Which part this process is, and of which release")


def run_part(
    part: str,
    settings_type: type[SettingsT],
    serve: Callable[[SettingsT, asyncio.Event], Awaitable[None]],
) -> None:
    """Run `serve(settings, stop)`, which drains and returns once SIGTERM or SIGINT sets `stop`.

    A YatzyError, such as a bad setting or a busy port, becomes one line and exit status 2.
    """

    async def run(settings: SettingsT) -> None:
        stop = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await serve(settings, stop)

    failed = False
    try:
        settings = settings_type.load()
        configure_logging(settings, part)
        start_tracing(part)
        _PART.info({"part": part, "version": metadata.version("yatzy")})
        uvloop.run(run(settings))
    except* YatzyError as errors:
        print(f"yatzy {part}: {errors.exceptions[0]}", file=sys.stderr)
        failed = True
    if failed:
        sys.exit(2)
