"""Bots that play alone over HTTP, each as fast as it is answered."""

import asyncio
import itertools
import random
import time

import aiohttp
import orjson

from loadtests.lean_driver import Window
from loadtests.match import RULES, check
from loadtests.stack import Stack

_WARMING_SECONDS = 2


async def measure_bots(stack: Stack, bots: int, seconds: float) -> Window:
    window = Window()
    async with aiohttp.ClientSession(stack.gateway_url) as http, asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(_play(http, seed, window)) for seed in range(bots)]
        await asyncio.sleep(_WARMING_SECONDS)
        window.move_seconds.clear()
        with window.metering(stack):
            await asyncio.sleep(seconds)
        for task in playing:
            task.cancel()
    return window


async def _play(http: aiohttp.ClientSession, seed: int, window: Window) -> None:
    async with http.post("/api/v1/tables", json={"name": "Bot", "rules": RULES}) as answer:
        seat = await answer.json()
    path, chance = f"/api/v1/tables/{seat['code']}/moves", random.Random(seed)
    headers = {"Authorization": f"Bearer {seat['token']}"}
    view = {"legal": ["start"], "version": 1}
    for number in itertools.count():
        move = {"id": str(number), "move": chance.choice(view["legal"]), "version": view["version"]}
        sent_at = time.perf_counter()
        async with http.post(path, data=orjson.dumps(move), headers=headers) as answer:
            view = orjson.loads(await answer.read())
        check(view.get("version") == move["version"] + 1, f"a move was answered with {view}")
        window.move_seconds.append(time.perf_counter() - sent_at)
