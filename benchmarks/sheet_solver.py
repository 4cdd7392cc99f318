"""The five-dice solver beside `yatzy-solver`, and its queries. Prints docs/solver.md's tables.

The peer is optional: pip install '.[benchmark]'
"""

import argparse
import importlib.util
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from yatzy import solver
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.solver.encoding import position_row

PEER_NAMES = {"yatzy": "yatzy-scandinavian", "yahtzee-hasbro": "american+forced-joker"}
# Its thread pool is sized once a process.
PEER = """
import sys, time
from yatzy_solver import Solver, Variant
began = time.perf_counter()
solved = Solver.build(Variant(sys.argv[1]))
print(time.perf_counter() - began, solved.state_value("upper 0 | filled -"))
"""
MEMORY = """
import resource
from yatzy import solver
from yatzy.games.sheet.rule_sets import sheet_rules
def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
before = peak()
solver.solve(sheet_rules("yatzy"))
print(peak() - before, peak())
"""


def figures_from(script: str, *arguments: str, threads: int = 1) -> list[float]:
    # Through a shell, so that the peak memory is not inherited from this process.
    command = ["sh", "-c", '"$@"; exit $?', "sh", sys.executable, "-c", script, *arguments]
    environment = os.environ | {"RAYON_NUM_THREADS": str(threads)}
    return list(map(float, subprocess.check_output(command, env=environment).split()))


def fastest(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def compare_solves(name: str, runs: int) -> None:
    rules, peer = sheet_rules(name), None
    if importlib.util.find_spec("yatzy_solver"):
        (peer, optimum), (on_two, _) = (
            min(figures_from(PEER, PEER_NAMES[name], threads=threads) for _ in range(2))
            for threads in (1, 2)
        )
        assert abs(optimum - solver.solve(rules).expected_score) < 1e-8
        times = f"{peer:.2f} s | {on_two:.2f} s | {peer / on_two:.2f}"
        print(f"| `{name}` | `yatzy-solver` | {times} | 1 |")
    solves = {
        (build, threads): partial(solver.solve, rules, threads=threads, build=build)
        for build in solver.BUILDS
        for threads in (1, 2)
    }
    # In rounds, so that a slow spell on a shared machine falls on all of them alike.
    rounds = [{key: fastest(solve, 1) for key, solve in solves.items()} for _ in range(runs)]
    for build in solver.BUILDS:
        one, two = (min(timed[build, threads] for timed in rounds) for threads in (1, 2))
        lead = f"{peer / one:.0f}" if peer else "–"
        print(f"| `{name}` | {build} | {one:.3f} s | {two:.3f} s | {one / two:.2f} | {lead} |")


def time_queries(runs: int) -> None:
    table, games = solver.solve(sheet_rules("yatzy")), 20_000
    # The most work that a position can be: every box open, 31 holds and two rolls left.
    position = Position.read({"dice": "12346", "rolls_left": 2})
    rows = np.array([position_row(position), (table.open_boxes - 1, 3, 12346, 2, 0)] * 10_000)
    batch = fastest(partial(table.move_arrays, rows), runs) / len(rows)
    single = fastest(lambda: [table.move_values(position) for _ in range(2000)], runs) / 2000
    play = partial(solver.simulate, table.rules, "optimal", games, 0, table=table, threads=1)
    print(f"| Every move of a position, in a NumPy batch | {1e6 * batch:.1f} µs |")
    print(f"| The same from Python, as a dict | {1e6 * single:.1f} µs |")
    print(f"| Optimal games a second | {games / fastest(play, runs):,.0f} |")
    print(
        f"| The exact distribution | {fastest(partial(table.distribution, threads=1), 1):.1f} s |"
    )
    solve, process = figures_from(MEMORY)
    print(f"| Memory for a solve; with Python and NumPy | {solve:.0f} MB; {process:.0f} MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15, help="the fastest of so many counts")
    runs = parser.parse_args().runs
    print("| Rules | Solver | One thread | Two threads | Gain from two | Times the peer's speed |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in PEER_NAMES:
        compare_solves(name, runs)
    print("\n| Yatzy, on one thread | |\n| --- | --- |")
    time_queries(runs)


if __name__ == "__main__":
    main()
