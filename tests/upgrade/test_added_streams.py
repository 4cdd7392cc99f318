"""A release's worker beside streams that it does not know."""

import asyncio

import httpx
import nats
import pytest

from tests.services.table.caller import Caller, refused
from tests.services.table.test_added_streams import CODE, HOST, MORE
from tests.support.processes import NatsServer, Part
from tests.upgrade.http_table import HttpTable
from yatzy.table.deletion import deletion_mark
from yatzy_table.store import EventStore

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


async def test_a_released_worker_leaves_a_table_in_an_added_stream_alone(
    release, running, tmp_path
):
    server = running(NatsServer(tmp_path, program=release.nats_server))
    new_worker = running(Part("worker", nats_url=server.url, table_streams=MORE))
    async with await nats.connect(server.url) as client:
        table = await Caller(client).open(HOST)
        new_worker.stop()
        running(release.part("worker", nats_url=server.url))

        with refused("newer_format"):
            await table.move(HOST, "start")
        with refused("newer_format"):
            await Caller(client).open(HOST)
        store, at_home = EventStore(client), await Caller(client).open("Bo")
        await store.append(deletion_mark(at_home.code), (await store.last(at_home.code)).sequence)
        with refused("no_such_table"):
            await at_home.move("Bo", "start")

    new_worker.start()
    url = running(Part("gateway", nats_url=server.url, rate_limits="off")).url
    invitation = await asyncio.to_thread(httpx.get, f"{url}/api/v1/tables/{CODE}/invitation")
    assert invitation.json()["host"] == HOST
    for _ in range(10):
        alone = HttpTable.open(url, "yatzy", "Åse")
        alone.start()
        assert alone.finish()["phase"] == "finished"
