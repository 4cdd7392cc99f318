"""The long run: `python -m tests.faults`. Exits with 1 if the checker finds a problem."""

import argparse
import asyncio
import os
import random
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.faults.checker import is_computer_move
from tests.faults.deployment import deployment_for
from tests.faults.faults import FAULTS, SUDDEN_FILL
from tests.faults.run import run

USUAL = [name for name in FAULTS if name != SUDDEN_FILL]


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=6 * len(USUAL), help="how many")
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", action="append", choices=FAULTS, metavar="KIND")
    parser.add_argument("--plant", action="store_true", help="use workers that lose a move")
    return parser.parse_args()


def schedule(kinds, count, seed):
    """Every kind once, in a random order, before any comes again."""
    chooser, faults = random.Random(seed), []
    while len(faults) < count:
        faults += chooser.sample(kinds, len(kinds))
    return faults[:count]


def report(outcome, seconds):
    print("| Fault | Times | Median stall (s) | Longest stall (s) |\n| --- | --: | --: | --: |")
    for name in FAULTS:
        if stalls := outcome.stalls.get(name):
            middle, longest = statistics.median(stalls), max(stalls)
            print(f"| {name} | {len(stalls)} | {middle:.1f} | {longest:.1f} |")
    events = [event for each in outcome.stored.values() for event in each]
    by_clock = sum(event.step.by == "clock" for event in events)
    acknowledged = [each for ledger in outcome.ledgers for each in ledger.acknowledged.values()]
    print(
        f"\n{sum(map(len, outcome.stalls.values()))} faults in {seconds / 60:.0f} minutes, "
        f"load average {os.getloadavg()[2]:.1f} on {os.cpu_count()} cores: "
        f"{sum(event.table.record_to == event.table.version for event in events)} games, "
        f"{sum(map(len, acknowledged))} acknowledged moves, "
        f"{sum(map(is_computer_move, events)) - by_clock} by computer players, "
        f"{by_clock} by the clock, {sum(len(each.views) for each in outcome.ledgers)} views, "
        f"{sum(event.step.undone for event in events)} undos, "
        f"{sum(len(each.said) for each in outcome.ledgers)} lines of chat, "
        f"{sum(len(each.claims) for each in outcome.ledgers)} transfers, "
        f"{sum(len(it) for each in outcome.ledgers for it in each.notified.values())} pushes, "
        f"{sum(len(each.links) for each in outcome.ledgers)} shared games."
    )
    print(*outcome.problems[:50], f"{len(outcome.problems)} problems", sep="\n")


def main():
    # As Ctrl-C, so that every process of the deployment is ended.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    options, began = read_options(), time.monotonic()
    faults = schedule(options.only or USUAL, options.faults, options.seed)
    with tempfile.TemporaryDirectory() as name, deployment_for(faults, Path(name)) as deployment:
        if options.plant:
            for worker in deployment.workers:
                worker.command = [sys.executable, "-m", "tests.faults.careless_worker"]
        outcome = asyncio.run(
            run(
                deployment,
                faults,
                options.tables,
                options.seed,
                patience=15 if options.plant else 180,
                tell=lambda line: print(line, file=sys.stderr),
            )
        )
    report(outcome, time.monotonic() - began)
    if outcome.problems and not options.plant:
        for process in deployment.processes:
            print(*process.command, process.output[-3000:], file=sys.stderr)
    sys.exit(bool(outcome.problems))


main()
