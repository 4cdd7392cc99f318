"""Saying "try again" at once, rather than queueing work that would be answered too late."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from yatzy.errors import YatzyError

Result = TypeVar("Result")


class Capacity:
    """`with capacity:` takes one of a fixed number of places, or raises the refusal."""

    def __init__(self, places: int, refusal: Callable[[], YatzyError]) -> None:
        self._places, self._refusal = places, refusal
        self.taken = 0

    def __enter__(self) -> None:
        if self.taken >= self._places:
            raise self._refusal()
        self.taken += 1

    def __exit__(self, *_: object) -> None:
        self.taken -= 1


class SideThread:
    """For work that would hold up the event loop. Whoever waits for it takes a place."""

    def __init__(self, name: str, capacity: Capacity) -> None:
        self._thread, self._capacity = ThreadPoolExecutor(1, name), capacity

    async def run(self, work: Callable[[], Result]) -> Result:
        with self._capacity:
            return await asyncio.wrap_future(self._thread.submit(work))
