"""The analysis service over loopback, beside the last release. Prints its page's table.

Run it as `python -m benchmarks.analysis_service`. It starts services of its own, with empty caches,
and stops them afterwards. The first run builds the release into build/releases/.

Times are the client's, from requests that are ready to answers that are parsed. The packed call
also makes its requests from NumPy's arrays, and its answers into such.
"""

# The helpers from tests/ have no annotations.
# mypy: allow-untyped-calls

import argparse
import asyncio
import itertools
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar
from unittest import mock

import grpc
import numpy as np
import psutil
import uvloop
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.ports import is_listening
from tests.support.processes import Part
from tests.upgrade import releases
from yatzy.advice.sheet.rows import COLUMNS, Rows
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceStub

Item = TypeVar("Item")

RULES = sheet_rules("yatzy")
POSITIONS = 5000
BATCH = 1000
IN_A_MESSAGE = 10
NEW_RULE_SETS = 24
# Of single calls, which are slow.
CALLS = 1000
HEADING = (
    "| Call | A second, released | A second | Service's µs, released | Service's µs | Client's µs "
    "| 99th percentile, ms |\n| --- | --: | --: | --: | --: | --: | --: |"
)


class Service:
    def __init__(self, channel: grpc.aio.Channel, pid: int) -> None:
        self.stub = AnalysisServiceStub(channel)
        self.health = health_pb2_grpc.HealthStub(channel)
        self._process = psutil.Process(pid)
        # Of calls for one answer, in seconds.
        self.waits: list[float] = []

    async def timed(self, call: Callable[[Item], Awaitable[object]], request: Item) -> None:
        began = time.perf_counter()
        await call(request)
        self.waits.append(time.perf_counter() - began)

    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return float(times.user + times.system)


class Case(NamedTuple):
    what: str
    # Gives the number of positions answered.
    run: Callable[[Service], Awaitable[int]]
    is_released: bool = True


@dataclass
class Figures:
    rates: list[float] = field(default_factory=list)
    answers: int = 0
    service_seconds: float = 0
    client_seconds: float = 0

    async def measure(self, case: Case, service: Service) -> None:
        served, used, began = service.cpu_seconds(), time.process_time(), time.perf_counter()
        answers = await case.run(service)
        self.rates.append(answers / (time.perf_counter() - began))
        self.client_seconds += time.process_time() - used
        self.service_seconds += service.cpu_seconds() - served
        self.answers += answers

    def rate(self) -> str:
        return f"{statistics.median(self.rates):,.0f}" if self.rates else ""

    def each(self, seconds: float) -> str:
        return f"{1e6 * seconds / self.answers:,.1f}" if self.answers else ""


def built_release() -> releases.Release:
    commit = list(releases.RELEASES.values())[-1]
    folder = releases.CHECKOUT / "build/releases" / commit
    release = releases.Release(commit, folder)
    if not (folder / "installed").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        # The tests' build optimises less, which would flatter today's figures.
        with mock.patch.dict(releases._ON_A_CCACHE_MISS, clear=True):
            release.install()
        (folder / "installed").touch()
    return release


@asynccontextmanager
async def serving(make_part: Callable[..., Part]) -> AsyncIterator[Service]:
    with (
        tempfile.TemporaryDirectory() as cache,
        make_part("analysis", cache=cache, log_level="warning") as part,
    ):
        async with grpc.aio.insecure_channel(part.address, [("grpc.enable_http_proxy", 0)]) as link:
            yield Service(link, part.pid)


class IdleStream(Part):
    """What gRPC itself costs: a server that gives every request one ready answer."""

    def __init__(self, name: str, **settings: object) -> None:
        super().__init__(name, **settings)
        self.command = [sys.executable, "-m", "benchmarks.analysis_idle_stream", self.address]

    def is_ready(self) -> bool:
        return bool(is_listening(int(self.address.rpartition(":")[2])))


def random_rows(count: int) -> Rows:
    whim, rows = random.Random(0), []
    for _ in range(count):
        chosen = whim.sample(range(len(RULES.boxes)), whim.randint(1, len(RULES.boxes)))
        boxes = sum(1 << box for box in chosen)
        upper = whim.choice(sorted(RULES.possible_upper_sums(boxes)))
        rows.append((boxes, upper, int("".join(whim.choices("123456", k=5))), whim.randrange(3), 0))
    return np.array(rows)


def in_groups(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


async def check_health(service: Service) -> int:
    check = service.health.Check  # type: ignore[attr-defined]
    for _ in range(CALLS):
        await service.timed(check, health_pb2.HealthCheckRequest())
    return CALLS


async def analyze(requests: Iterable[pb.AnalyzeRequest], service: Service) -> int:
    before = len(service.waits)
    for request in requests:
        await service.timed(service.stub.Analyze, request)
    return len(service.waits) - before


async def analyze_batches(requests: list[pb.AnalyzeBatchRequest], service: Service) -> int:
    return sum([len((await service.stub.AnalyzeBatch(each)).analyses) for each in requests])


async def analyze_packed(rows: Rows, most_moves: int, service: Service, calls: int = 20) -> int:
    answered = 0
    for _ in range(calls):
        columns = dict(zip(COLUMNS[:4], rows.T.tolist(), strict=False))
        request = pb.AnalyzePackedRequest(**columns, most_moves=most_moves)
        answer = await service.stub.AnalyzePacked(request)
        counts, _, _ = map(np.array, (answer.move_counts, answer.moves, answer.values))
        answered += len(counts)
    return answered


async def stream_in_step(requests: list[pb.AnalyzeStreamRequest], service: Service) -> int:
    call = service.stub.AnalyzeStream()
    for request in requests:
        await call.write(request)
        await call.read()
    await call.done_writing()
    await call.code()
    return len(requests)


async def stream_ahead(requests: list[pb.AnalyzeStreamRequest], service: Service) -> int:
    answers = service.stub.AnalyzeStream(iter(requests))
    return sum([len(answer.analyses) or 1 async for answer in answers])


async def analyze_during_packed(
    requests: list[pb.AnalyzeRequest], rows: Rows, service: Service
) -> int:
    flood = asyncio.create_task(analyze_packed(rows, 0, service, calls=sys.maxsize))
    try:
        return await analyze(requests, service)
    finally:
        flood.cancel()


async def analyze_during_solves(requests: list[pb.AnalyzeRequest], service: Service) -> int:
    bonuses = [str(100 + number) for number in range(NEW_RULE_SETS)]
    solves = [service.stub.Solve(pb.SolveRequest(settings={"bonus": each})) for each in bonuses]
    solved = asyncio.gather(*solves)
    meanwhile = itertools.takewhile(lambda _: not solved.done(), itertools.cycle(requests))
    answered = await analyze(meanwhile, service)
    await solved
    return answered


async def report(case: Case, released: Service | None, today: Service, rounds: int) -> None:
    """The two take turns, so that a busy moment on the machine falls on both."""
    then, now = Figures(), Figures()
    today.waits.clear()
    for _ in range(rounds):
        if released and case.is_released:
            await then.measure(case, released)
        await now.measure(case, today)
    cells = (
        *(case.what, then.rate(), now.rate()),
        *(then.each(then.service_seconds), now.each(now.service_seconds)),
        now.each(now.client_seconds),
        f"{1000 * np.percentile(today.waits, 99):.1f}" if today.waits else "",
    )
    print(f"| {' | '.join(cells)} |", flush=True)


async def compare(release: releases.Release | None, rounds: int, only: str) -> None:
    rows = random_rows(POSITIONS)
    positions = [
        pb.Position(open=RULES.names_in(boxes), upper=upper, dice=str(dice), rolls_left=rolls_left)
        for boxes, upper, dice, rolls_left, _ in rows.tolist()
    ]
    singles = [pb.AnalyzeRequest(position=each) for each in positions[:CALLS]]
    batches = [pb.AnalyzeBatchRequest(positions=each) for each in in_groups(positions, BATCH)]
    streamed = [pb.AnalyzeStreamRequest(position=each) for each in positions]
    groups = [pb.AnalyzeStreamRequest(positions=it) for it in in_groups(positions, IN_A_MESSAGE)]
    stream, packed = "`AnalyzeStream`", f"`AnalyzePacked` of {POSITIONS:,}"
    cases = [
        Case("Health check", check_health),
        Case("`Analyze`", partial(analyze, singles)),
        Case(f"`AnalyzeBatch` of {BATCH:,}", partial(analyze_batches, batches)),
        Case(packed, partial(analyze_packed, rows, 0), False),
        Case(f"{packed}, the best move alone", partial(analyze_packed, rows, 1), False),
        Case(f"{stream}, waiting for each answer", partial(stream_in_step, streamed[:CALLS])),
        Case(f"{stream}, pipelined", partial(stream_ahead, streamed)),
        Case(
            f"{stream}, pipelined, {IN_A_MESSAGE} to a message",
            partial(stream_ahead, groups),
            False,
        ),
        Case("`Analyze` beside packed calls", partial(analyze_during_packed, singles, rows), False),
    ]
    idle = Case("A pipelined stream that does no work", partial(stream_ahead, streamed))
    solving = Case(
        f"`Analyze` while {NEW_RULE_SETS} rule sets are solved",
        partial(analyze_during_solves, singles),
    )
    async with AsyncExitStack() as stack:
        today = await stack.enter_async_context(serving(Part))
        released = await stack.enter_async_context(serving(release.part)) if release else None
        for service in filter(None, (released, today)):
            await analyze(singles[:200], service)
        print(HEADING)
        for case in cases:
            if only in case.what:
                await report(case, released, today, rounds)
        if only in solving.what:
            # A second round would find them solved.
            await report(solving, released, today, 1)
        if only in idle.what:
            await report(idle, None, await stack.enter_async_context(serving(IdleStream)), rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="a rate is the median of so many")
    parser.add_argument("--only", default="", help="only the rows with this text")
    parser.add_argument("--no-release", action="store_true", help="measure the checkout alone")
    chosen = parser.parse_args()
    uvloop.run(compare(None if chosen.no_release else built_release(), chosen.rounds, chosen.only))


if __name__ == "__main__":
    main()
