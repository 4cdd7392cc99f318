"""Commands, heartbeats and pings that wait for the common tick."""

import asyncio
import contextlib

import pytest
import uvicorn
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.ports import free_port
from tests.support.waiting import PATIENCE, eventually
from yatzy_gateway import tick
from yatzy_gateway.relay.direct_protocol import DirectProtocol
from yatzy_gateway.tick import seconds_to_tick


@pytest.mark.parametrize(
    ("now", "after", "seconds"), [(7, 0, 0), (7.001, 0, 0.009), (7.019, 0, 0.001), (7, 9.995, 10)]
)
async def test_the_next_tick(monkeypatch, now, after, seconds):
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        assert seconds_to_tick(after) == pytest.approx(seconds)


@contextlib.asynccontextmanager
async def open_socket(interval, told):
    """Gives a client, its writer, and a function that waits for the next frames' opcodes."""

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            told.append(message["text"])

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
    async with open_socket(0.01, []) as (client, writer, hear):
        while Opcode.CLOSE not in heard:
            if len(heard) < 3:
                writer.writelines(client.data_to_send())
            heard += await hear()
    assert heard == [Opcode.PING] * 3 + [Opcode.CLOSE]


async def test_a_peer_that_talks_is_not_pinged():
    told = []
    async with open_socket(0.5, told) as (client, writer, hear):
        writer.writelines(client.data_to_send())
        await hear()
        pinged = asyncio.create_task(hear())
        for _ in range(40):
            client.send_text(b"here")
            writer.writelines(client.data_to_send())
            await asyncio.sleep(0.02)
        assert not pinged.done()
        assert await pinged == [Opcode.PING]


async def test_a_crowd_s_messages_keep_their_order_and_outlast_their_sender(monkeypatch):
    monkeypatch.setattr(tick, "CROWD_OF_SOCKETS", 1)
    told, texts = [], [str(number) for number in range(20)]
    async with open_socket(20, told) as (client, writer, hear):
        writer.writelines(client.data_to_send())
        await hear()
        for text in texts:
            await asyncio.sleep(0.003)
            client.send_text(text.encode())
            writer.writelines(client.data_to_send())
        writer.write_eof()
        await eventually(lambda: len(told) == len(texts))
    assert told == texts
