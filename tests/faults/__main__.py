"""The long run: `python -m tests.faults`. Exits with 1 if the checker finds a problem."""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.faults.batches import run_batches, save, sizes_of
from tests.faults.deployment import deployment_for
from tests.faults.faults import FAULTS
from tests.faults.run import run
from tests.faults.schedule import schedule
from tests.faults.verdict import report, verdict_of

BATCH_SIZE = 63


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=BATCH_SIZE, help="how many")
    parser.add_argument("--tables", type=int, default=15, help="before streams are added")
    parser.add_argument("--seed", type=int, default=1, help="of the run, or of its first batch")
    parser.add_argument("--only", action="append", choices=FAULTS, metavar="KIND")
    parser.add_argument("--plant", action="store_true", help="use workers that lose a move")
    parser.add_argument("--verdict", type=Path, metavar="FILE", help="also write it there, as JSON")
    group = parser.add_argument_group("batches")
    group.add_argument("--batches", type=Path, metavar="FOLDER", help="go on from its verdicts")
    group.add_argument("--batch-size", type=int, default=BATCH_SIZE, help="faults, at most")
    group.add_argument("--batch-minutes", type=float, default=30, help="before one is stopped")
    group.add_argument("--at-once", type=int, choices=(1, 2), default=1)
    options = parser.parse_args()
    if min(options.faults, options.tables, options.batch_size, options.batch_minutes) <= 0:
        parser.error("counts and minutes must be above 0")
    return options


def tell(line):
    print(line, file=sys.stderr)


def run_once(options):
    began, faults = time.monotonic(), schedule(options.faults, options.seed, options.only)
    with tempfile.TemporaryDirectory() as name, deployment_for(faults, Path(name)) as deployment:
        if options.plant:
            for worker in deployment.workers:
                worker.command = [sys.executable, "-m", "tests.faults.careless_worker"]
        patience, outcome = 15 if options.plant else 180, None
        try:
            outcome = asyncio.run(
                run(deployment, faults, options.tables, options.seed, patience, tell, in_full=True)
            )
        finally:
            if not options.plant and (outcome is None or outcome.problems):
                for process in deployment.processes:
                    tell(f"{' '.join(process.command)}\n{process.output[-3000:]}")
    verdict = verdict_of(outcome, options.seed, time.monotonic() - began)
    if options.verdict:
        save(verdict, options.verdict)
    return verdict


def run_in_batches(options):
    shared = [f"--tables={options.tables}", *(f"--only={it}" for it in options.only or ())]
    shared += ["--plant"] if options.plant else []
    sizes, seconds = sizes_of(options.faults, options.batch_size), 60 * options.batch_minutes
    return asyncio.run(
        run_batches(options.batches, sizes, options.seed, shared, seconds, options.at_once, tell)
    )


def main():
    # As Ctrl-C, so that every process of the deployment is ended. A shell's background job would
    # ignore that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    options = read_options()
    try:
        verdicts = run_in_batches(options) if options.batches else [run_once(options)]
    except KeyboardInterrupt:
        sys.exit("Stopped. With --batches, the same command goes on from here.")
    print(report(verdicts))
    sys.exit(any(verdict["problems"] for verdict in verdicts))


main()
