"""python -m loadtests [SCENARIO…]: runs the scenarios, prints their tables and writes a report."""

import argparse
import gc
import inspect
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import uvloop

from loadtests import comparisons, scenarios
from loadtests.contention import contention
from loadtests.locust_run import locust
from loadtests.report import Result, describe_machine, write_report
from yatzy_gateway.listener import allow_many_sockets

SCENARIOS: dict[str, Callable[..., Result | Coroutine[Any, Any, Result]]] = {
    scenario.__name__: scenario
    for scenario in (
        scenarios.quick,
        scenarios.steady,
        scenarios.mixed,
        scenarios.knee,
        scenarios.games,
        scenarios.sync,
        scenarios.soak,
        comparisons.release,
        comparisons.capacity,
        comparisons.workers,
        comparisons.bots,
        contention,
        locust,
    )
}


def _read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m loadtests",
        epilog="\n".join(f"{name:12}{each.__doc__}" for name, each in SCENARIOS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help="all of them by default")
    parser.add_argument("--tables", type=int, help="in place of the scenario's own number")
    parser.add_argument("--seconds", type=float, help="the length of each measurement")
    parser.add_argument("--pace", type=float, help="seconds between a table's moves, for locust")
    parser.add_argument("--report", type=Path, default=Path("build/load"), help="a folder")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - set(SCENARIOS):
        parser.error(f"no scenario is called {unknown.pop()}; choose from {', '.join(SCENARIOS)}")
    if any(size is not None and size <= 0 for size in (arguments.tables, arguments.seconds)):
        parser.error("--tables and --seconds must be above 0")
    return arguments


def main() -> int:
    arguments = _read_arguments()
    allow_many_sockets()
    # A collection stops the generator for up to 0.3 s, which would show in the server's p99.
    gc.disable()
    is_sound = True
    for name in arguments.scenarios or SCENARIOS:
        scenario, machine = SCENARIOS[name], describe_machine()
        sizes = {
            size: getattr(arguments, size)
            for size in inspect.signature(scenario).parameters
            if getattr(arguments, size) is not None
        }
        gc.collect()
        outcome = scenario(**sizes)
        result = outcome if isinstance(outcome, Result) else uvloop.run(outcome)
        command = " ".join([name, *(f"--{size} {value:g}" for size, value in sizes.items())])
        origin = f"`python -m loadtests {command}` on {machine}"
        report = write_report(arguments.report, name, origin, result)
        print(f"{result.to_markdown()}\n{origin}\nWith plots: {report}\n", flush=True)
        is_sound &= (result.games_checked > 0 or not result.plays_games_out) and not result.faults
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
