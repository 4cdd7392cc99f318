"""The baseline: the same libraries and messages as the product, with no rules, views or guards.

python -m loadtests.bare_relay gateway|worker NATS_URL PORT
"""

import asyncio
import sys
from collections import defaultdict

import nats
import uvicorn
import uvloop
from fastapi import FastAPI, WebSocket
from nats.aio.msg import Msg
from nats.js.api import RePublish

# As large as an event of Yatzy for four.
_STATE = b"x" * 900


async def _gateway(nats_url: str, port: int) -> None:
    connection = await nats.connect(nats_url)
    tables: defaultdict[str, list[WebSocket]] = defaultdict(list)
    app = FastAPI()

    async def show(event: Msg) -> None:
        for socket in tables[event.subject.partition(".")[2]]:
            await socket.send_text(event.data.decode())

    @app.websocket("/{code}")
    async def listen(socket: WebSocket, code: str) -> None:
        await socket.accept()
        tables[code].append(socket)
        async for move in socket.iter_text():
            await connection.request(f"moves.{code}", move.encode(), timeout=10)
            await socket.send_text("done")

    await connection.subscribe("events.*", cb=show)
    config = uvicorn.Config(
        app, port=port, ws="websockets-sansio", ws_per_message_deflate=False, log_level="warning"
    )
    await uvicorn.Server(config).serve()


async def _worker(nats_url: str) -> None:
    connection = await nats.connect(nats_url)
    stream = connection.jetstream()
    await stream.add_stream(
        name="TABLES", subjects=["tables.>"], republish=RePublish(src="tables.>", dest="events.>")
    )
    sequences: defaultdict[str, int] = defaultdict(int)

    async def append(move: Msg) -> None:
        code = move.subject.partition(".")[2]
        headers = {"Nats-Expected-Last-Subject-Sequence": str(sequences[code])}
        sequences[code] = (await stream.publish(f"tables.{code}", _STATE, headers=headers)).seq
        await move.respond(b"done")

    moves = await connection.subscribe("moves.*")
    await connection.flush()
    print("ready", flush=True)
    async with asyncio.TaskGroup() as tasks:
        async for move in moves.messages:
            tasks.create_task(append(move))


if __name__ == "__main__":
    part, url, port = sys.argv[1:]
    uvloop.run(_gateway(url, int(port)) if part == "gateway" else _worker(url))
