"""Many tables from one process, at a fraction of locust's cost, so that the server is measured."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field

from loadtests.lean_table import LeanTable
from loadtests.match import PATIENCE_SECONDS, Match, Plan
from loadtests.seating import Seating
from loadtests.stack import Stack

_SEATING_AT_ONCE = 4
# Enough to keep the server busy, and too few to overload it.
_HURRYING_AT_ONCE = 64


@dataclass
class Window:
    """What happened during one stretch of time."""

    seconds: float = 0
    move_seconds: list[float] = field(default_factory=list)
    advice_seconds: list[float] = field(default_factory=list)
    refusal_seconds: list[float] = field(default_factory=list)
    cpu_seconds: dict[str, float] = field(default_factory=dict)
    driver_cpu_seconds: float = 0
    resident_bytes: dict[str, int] = field(default_factory=dict)

    @contextlib.contextmanager
    def metering(self, stack: Stack) -> Iterator[None]:
        began, cpu, own_cpu = time.monotonic(), stack.cpu_seconds(), time.process_time()
        yield
        self.seconds = time.monotonic() - began
        self.driver_cpu_seconds = time.process_time() - own_cpu
        self.cpu_seconds = {part: used - cpu[part] for part, used in stack.cpu_seconds().items()}
        self.resident_bytes = stack.resident_bytes()


class LeanDriver:
    """Each table plays game after game, with a move every `pace_seconds` on average."""

    def __init__(self, stack: Stack, plan: Plan, pace_seconds: float = 2) -> None:
        self.pace_seconds = pace_seconds
        self.games_checked = 0
        self.faults: Counter[str] = Counter()
        self._stack, self._plan = stack, plan
        self._seating = Seating(stack.gateway_url)
        self._tables: list[LeanTable] = []
        self._playing: list[asyncio.Task[None]] = []
        self._window = Window()
        self._is_finishing = False

    @property
    def tables(self) -> int:
        return len(self._tables)

    async def seat(self, total: int) -> None:
        """Opens tables until there are so many. They do not play yet."""
        seeds = iter(range(self.tables, total))

        async def seat_some() -> None:
            for seed in seeds:
                seats = await asyncio.to_thread(self._seating.open, self._plan)
                table = LeanTable(self._stack.gateway_url, seats, Match(self._plan, seed))
                self._tables.append(table)
                async with asyncio.timeout(PATIENCE_SECONDS):
                    for person in range(len(seats.tokens)):
                        await table.connect(person)

        await asyncio.gather(*(seat_some() for _ in range(_SEATING_AT_ONCE)))

    async def grow_to(self, total: int) -> None:
        """Then waits until every table has begun to move."""
        await self.seat(total)
        for table in self._tables[len(self._playing) :]:
            self._playing.append(asyncio.create_task(self._keep_pace(table)))
        await asyncio.sleep(2 * self.pace_seconds)

    async def measure(self, seconds: float) -> Window:
        async with self.measuring() as window:
            await asyncio.sleep(seconds)
        return window

    @contextlib.asynccontextmanager
    async def measuring(self) -> AsyncIterator[Window]:
        window = self._window = Window()
        with window.metering(self._stack):
            yield window
        self._window = Window()

    async def finish_games(self, most: int | None = None) -> None:
        """The tables play their games to the end without thinking, and the results are checked."""
        self._is_finishing = True
        await asyncio.gather(*self._playing)
        tables = iter(self._tables[:most])

        async def hurry() -> None:
            for table in tables:
                while table.is_sound and not await self._step(table):
                    pass

        await asyncio.gather(*(hurry() for _ in range(_HURRYING_AT_ONCE)))

    def close(self) -> None:
        for task in self._playing:
            task.cancel()
        for table in self._tables:
            table.close()
        self._seating.close()

    async def _keep_pace(self, table: LeanTable) -> None:
        chance = table.match.random
        due = time.monotonic() + chance.uniform(0, self.pace_seconds)
        while table.is_sound:
            await asyncio.sleep(due - time.monotonic())
            if self._is_finishing:
                return
            # Counted from the sending, so that a slow answer does not lighten the load.
            due = time.monotonic() + self.pace_seconds * chance.uniform(0.5, 1.5)
            await self._step(table)

    async def _step(self, table: LeanTable) -> bool:
        """One move. True if it ended a game. A fault is counted, and ends the table."""
        match = table.match
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if (dropped := match.drop_someone()) is not None:
                    await table.connect(dropped)
                refusal_seconds = await table.move()
            self._window.move_seconds.append(match.seconds)
            self._window.refusal_seconds += refusal_seconds
            self._window.advice_seconds += match.advice_seconds
            match.advice_seconds.clear()
            if match.is_finished:
                match.check_result(await asyncio.to_thread(self._seating.record, table.seats))
                self.games_checked += 1
                return True
        except Exception as fault:
            self.faults[f"{type(fault).__name__}: {fault}"] += 1
            table.is_sound = False
        return False
