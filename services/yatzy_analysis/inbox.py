"""Reads a stream's requests a little ahead of their answers, and hands them on in runs.

Each read and write in gRPC wakes other threads, and leaves the processor's caches cold. Positions
that are answered one after another cost less than half as much as between those.
"""

import asyncio
from typing import Self

from yatzy.v1 import analysis_pb2 as pb
from yatzy_analysis.calls import Context

# Beyond either it reads no more, so a client that takes no answers is held up.
_MOST_REQUESTS = 32
_MOST_BYTES = 65_536
# Enough for a request that has come already to get through. No timer waits for one that has not.
_LOOP_TURNS_FOR_A_READ = 3


class Inbox:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._requests: list[pb.AnalyzeStreamRequest] = []
        self._bytes = 0
        self._has_news, self._has_room = asyncio.Event(), asyncio.Event()

    def __enter__(self) -> Self:
        self._reader = asyncio.create_task(self._read())
        return self

    def __exit__(self, *_: object) -> None:
        self._reader.cancel()

    async def take(self) -> list[pb.AnalyzeStreamRequest]:
        """All that have come, and none only at the end. A failed read is raised in its turn."""
        await self._has_news.wait()
        for _ in range(_LOOP_TURNS_FOR_A_READ):
            await asyncio.sleep(0)
        taken, self._requests, self._bytes = self._requests, [], 0
        self._has_room.set()
        if not self._reader.done():
            self._has_news.clear()
        elif not taken:
            self._reader.result()
        return taken

    async def _read(self) -> None:
        try:
            while isinstance(request := await self._context.read(), pb.AnalyzeStreamRequest):
                self._requests.append(request)
                self._bytes += request.ByteSize()
                self._has_news.set()
                if len(self._requests) >= _MOST_REQUESTS or self._bytes >= _MOST_BYTES:
                    self._has_room.clear()
                    await self._has_room.wait()
        finally:
            self._has_news.set()
