"""What a gateway must let go of. It runs in this process, so that its objects can be counted."""

import asyncio
import gc
import itertools
import json

import httpx
import pytest
import websockets

from tests.support.ports import free_port
from tests.support.processes import Part
from tests.support.waiting import eventually, http_status
from yatzy_gateway.__main__ import serve
from yatzy_gateway.config import GatewaySettings
from yatzy_gateway.relay.connection import Connection
from yatzy_gateway.relay.direct_protocol import DirectProtocol
from yatzy_gateway.relay.presence import Presence
from yatzy_gateway.relay.room import Room
from yatzy_runtime import coach_client
from yatzy_runtime.coach_client import _call


@pytest.fixture
async def gateway_address(nats_server, running):
    running(Part("worker", nats_url=nats_server.url))
    port, stop, thresholds = free_port(), asyncio.Event(), gc.get_threshold()
    brief = {"heartbeat_seconds": 0.1, "host_away_seconds": 1}
    settings = GatewaySettings(nats_url=nats_server.url, port=port, **brief)
    serving = asyncio.create_task(serve(settings, stop))
    ready = f"http://127.0.0.1:{port}/readyz"
    await eventually(lambda: asyncio.to_thread(lambda: http_status(ready) == 200))
    gc.disable()
    yield f"127.0.0.1:{port}"
    gc.enable()
    stop.set()
    await serving
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def objects_of(*kinds):
    gc.collect(1)
    return [each for each in gc.get_objects() if type(each) in kinds]


async def rolling_socket(tables, http):
    seat = (await http.post(f"http://{tables}", json={"name": "Åse", "rules": "yatzy"})).json()
    socket = await websockets.connect(f"ws://{tables}/{seat['code']}/socket", proxy=None)
    await socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
    for move in ("start", "roll", "no such move"):
        command = {"type": "command", "command": "move", "id": move, "move": move}
        await socket.send(json.dumps(command))
        while json.loads(await socket.recv()).get("id") != move:
            pass
    return socket


async def test_sockets_and_rooms_are_freed_without_a_full_collection(gateway_address):
    of_sockets = (Connection, DirectProtocol, websockets.ServerProtocol)
    async with httpx.AsyncClient(trust_env=False) as http:
        polite, rude = [
            await rolling_socket(f"{gateway_address}/api/v1/tables", http) for _ in "ab"
        ]
    assert (len(objects_of(*of_sockets)), len(objects_of(Room, Presence))) == (6, 4)

    await polite.close()
    rude.transport.abort()
    await eventually(lambda: not objects_of(*of_sockets), "the sockets to be freed")
    # The sweep's loop still names the last one.
    await eventually(lambda: len(objects_of(Room, Presence)) <= 2, "a room to be freed")


async def test_a_question_that_is_dropped_is_cancelled_in_grpc_only_if_it_goes_on():
    answer = asyncio.get_running_loop().create_future()
    asking = asyncio.create_task(_call(lambda request, **_: answer, None))
    await asyncio.sleep(0)
    asking.cancel()
    await asyncio.wait([asking])
    assert (asking.cancelled(), answer.cancelled()) == (True, False)
    await eventually(answer.cancelled, "the call to be cancelled")


async def test_only_so_many_calls_are_ever_cancelled(monkeypatch):
    monkeypatch.setattr(coach_client, "_cancelled", itertools.count())
    monkeypatch.setattr(coach_client, "_MOST_CANCELLED", 2)
    calls = [asyncio.get_running_loop().create_future() for _ in range(4)]
    calls[0].set_result("answered, so it does not count")
    for call in calls:
        coach_client._cancel(call)
    assert [call.cancelled() for call in calls] == [False, True, True, False]
