"""The time limit on a request's head, shortened in a server of this process."""

import asyncio
import contextlib

import pytest
import uvicorn
from starlette.responses import Response

from tests.support.ports import free_port
from tests.support.waiting import PATIENCE, eventually
from yatzy_gateway import limits
from yatzy_gateway.http_protocol import BoundedHttpProtocol


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nx: "])
async def test_a_head_that_never_ends_loses_its_connection(monkeypatch, sent):
    monkeypatch.setattr(limits, "HEAD_SECONDS", 0.2)
    port = free_port()
    options = {"port": port, "lifespan": "off", "log_config": None}
    server = uvicorn.Server(uvicorn.Config(Response(), http=BoundedHttpProtocol, **options))
    serving = asyncio.create_task(server.serve())
    await eventually(lambda: server.started)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.closing(writer):
        writer.write(sent)
        assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
    server.should_exit = True
    await serving
