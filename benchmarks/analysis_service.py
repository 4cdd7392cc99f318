"""The analysis service over loopback, with one client. Prints docs/analysis-service.md's table.

It starts a service of its own, with an empty cache, and stops it afterwards. Run it as
`python -m benchmarks.analysis_service`.
"""

import argparse
import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import grpc
import psutil
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.processes import Part
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.v1 import analysis_pb2 as pb
from yatzy.v1.analysis_pb2_grpc import AnalysisServiceStub

BATCH = 1000
NEW_RULE_SETS = 24


@contextmanager
def own_service() -> Iterator[tuple[grpc.Channel, psutil.Process]]:
    with (
        tempfile.TemporaryDirectory() as cache,
        Part("analysis", cache=cache, log_level="warning") as service,
        grpc.insecure_channel(service.address, [("grpc.enable_http_proxy", 0)]) as channel,
    ):
        yield channel, psutil.Process(service.pid)


def random_positions(count: int) -> list[pb.Position]:
    rules, whim = sheet_rules("yatzy"), random.Random(0)
    positions = []
    for _ in range(count):
        boxes = whim.sample(range(len(rules.boxes)), whim.randint(1, len(rules.boxes)))
        upper_sums = rules.possible_upper_sums(sum(1 << box for box in boxes))
        positions.append(
            pb.Position(
                open=[rules.boxes[box].name for box in boxes],
                upper=whim.choice(sorted(upper_sums)),
                dice="".join(whim.choices("123456", k=5)),
                rolls_left=whim.randrange(3),
            )
        )
    return positions


def row(
    what: str,
    service: psutil.Process,
    call: Callable[[Any], object],
    requests: Iterable[object],
    size: int = 1,
) -> None:
    """Makes the calls one after another. `size` is the number of positions in each."""
    cpu_before, times = sum(service.cpu_times()[:2]), []
    for request in requests:
        began = time.perf_counter()
        call(request)
        times.append(time.perf_counter() - began)
    cpu = sum(service.cpu_times()[:2]) - cpu_before
    count, slow = size * len(times), statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"| {what} | {1000 * statistics.median(times):.2f} ms | {1000 * slow:.2f} ms "
        f"| {count / sum(times):,.0f} | {1e6 * cpu / count:,.0f} µs |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=5000)
    calls = parser.parse_args().calls
    positions = random_positions(max(calls, BATCH))
    singles = [pb.AnalyzeRequest(position=each) for each in positions[:calls]]
    streamed = [pb.AnalyzeStreamRequest(position=each) for each in positions[:BATCH]]
    batches = [pb.AnalyzeBatchRequest(positions=positions[:BATCH])] * max(2, calls // 100)
    print("| Call | Median | 99th percentile | Answers a second | Service's CPU for each |")
    print("| --- | --- | --- | --- | --- |")
    with own_service() as (channel, service):
        stub, check = AnalysisServiceStub(channel), health_pb2_grpc.HealthStub(channel).Check
        for request in singles[:200]:
            stub.Analyze(request)
        row("Health check, the baseline", service, check, [health_pb2.HealthCheckRequest()] * calls)
        row("`Analyze`", service, stub.Analyze, singles)
        row(f"`AnalyzeBatch` of {BATCH:,}", service, stub.AnalyzeBatch, batches, BATCH)
        row(
            f"`AnalyzeStream` of {BATCH:,}",
            service,
            lambda requests: list(stub.AnalyzeStream(iter(requests))),
            [streamed] * max(2, calls // 1000),
            BATCH,
        )
        solves = [
            stub.Solve.future(pb.SolveRequest(settings={"bonus": str(100 + number)}))
            for number in range(NEW_RULE_SETS)
        ]
        meanwhile = itertools.takewhile(lambda _: not solves[-1].done(), itertools.cycle(singles))
        what = f"`Analyze` while {NEW_RULE_SETS} new rule sets are solved"
        row(what, service, stub.Analyze, meanwhile)
        for solve in solves:
            solve.result()


if __name__ == "__main__":
    main()
