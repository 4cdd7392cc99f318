"""A load test ends by itself, also on a machine or a server that gives way."""

import asyncio
import resource
from types import SimpleNamespace

import pytest

from loadtests import lean_driver, lean_table
from loadtests.match import Plan
from loadtests.measuring import climb
from tests.support.waiting import PATIENCE


@pytest.mark.parametrize(("files", "last"), [(1024, 1000), (20_000, 4500), (1_048_576, 8000)])
def test_a_climb_ends_before_the_open_files_do(monkeypatch, files, last):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (files, files))
    assert climb(1000)[-1] == last


async def test_seating_gives_up_on_a_gateway_that_has_no_file_left(serve, monkeypatch):
    """It then closes each connection at once, of which picows tells nothing."""
    async with await asyncio.start_server(lambda _, to: to.close(), "127.0.0.1", 0) as full:
        url = f"ws://127.0.0.1:{full.sockets[0].getsockname()[1]}/"
        monkeypatch.setattr(lean_table, "socket_url", lambda *_: url)
        monkeypatch.setattr(lean_driver, "PATIENCE_SECONDS", 0.2)
        driver = lean_driver.LeanDriver(SimpleNamespace(gateway_url=serve.url), Plan())
        seating = asyncio.create_task(driver.seat(1))
        await asyncio.wait([seating], timeout=PATIENCE)
        driver.close()
    assert isinstance(seating.exception(), TimeoutError)
