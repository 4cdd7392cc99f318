"""Commands, heartbeats and pings that wait for the common tick."""

import asyncio
import contextlib

import pytest
import uvicorn
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.gateway.clients import metric
from tests.support.ports import free_port
from tests.support.processes import Part
from tests.support.waiting import PATIENCE, eventually
from yatzy_gateway.relay.outbox import DirectProtocol
from yatzy_gateway.tick import CROWD_OF_TABLES, seconds_to_tick


@pytest.mark.parametrize(
    ("now", "after", "seconds"), [(7, 0, 0), (7.001, 0, 0.019), (7.019, 0, 0.001), (7, 9.995, 10)]
)
async def test_the_next_tick(monkeypatch, now, after, seconds):
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        assert seconds_to_tick(after) == pytest.approx(seconds)


def test_commands_keep_their_order_on_a_crowded_gateway(backend, running, connect):
    gateway = running(Part("gateway", **backend, rate_limits="off"))
    api = connect(gateway)
    for _ in range(CROWD_OF_TABLES):
        api.open().view()
    assert metric(gateway, "yatzy_gateway_tables") >= CROWD_OF_TABLES
    socket, moves = api.open().socket(), ["start", "roll", "score chance"]
    for move in moves:
        socket.move(move, id=move.replace(" ", "-"))
    assert [socket.next("done")["id"].replace("-", " ") for _ in moves] == moves


@contextlib.asynccontextmanager
async def pinged_socket(interval):
    """Gives a client, its writer, and a function that waits for the next frames' opcodes."""

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": message["text"]})

    async def hear():
        client.receive_data(await reader.read(4096))
        return [it.opcode for it in client.events_received() if isinstance(it, Frame)]

    port = free_port()
    pings = {"ws_ping_interval": interval, "ws_ping_timeout": 1}
    server = uvicorn.Server(
        uvicorn.Config(app, port=port, ws=DirectProtocol, lifespan="off", log_config=None, **pings)
    )
    serving = asyncio.create_task(server.serve())
    await eventually(lambda: server.started)
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}"))
    client.send_request(client.connect())
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.closing(writer):
        async with asyncio.timeout(PATIENCE):
            yield client, writer, hear
    server.should_exit = True
    await serving


async def test_pings_go_on_until_one_is_not_answered():
    heard = []
    async with pinged_socket(0.01) as (client, writer, hear):
        while Opcode.CLOSE not in heard:
            if len(heard) < 3:
                writer.writelines(client.data_to_send())
            heard += await hear()
    assert heard == [Opcode.PING] * 3 + [Opcode.CLOSE]
