"""Cold answers on one thread, and the whole game's reach. `--maxi` needs Maxi's table."""

import argparse
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.aims.games import contests
from yatzy import solver
from yatzy.games.dice import Dice
from yatzy.games.sheet.contest import Contest
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.rules import SheetRules
from yatzy.games.sheet.so_far import SheetSoFar
from yatzy.solver.aims import Shelf, Strategist
from yatzy.solver.reach import solve_reach

FIVE_DICE = ("yatzy", "yahtzee-hasbro")
CACHE = solver.SolutionCache()


def cold(contest: Contest, table: solver.SolvedSheet | None = None) -> tuple[float, bool]:
    """The seconds for a turn with nothing solved but `table`, and whether it is exact."""
    rules, began = contest.rules, time.thread_time()
    points = [table or solver.solve(rules, open_boxes=it.open, threads=1) for it in contest.sheets]
    exact = Strategist(rules, Shelf(0)).plan(contest, points).exact
    return time.thread_time() - began, exact


def random_sheet(rules: SheetRules, boxes: int, whim: random.Random) -> SheetSoFar:
    """With any number of upper boxes open, and the bonus undecided, which is the most work."""
    upper_count = whim.randint(max(0, boxes + 6 - len(rules.boxes)), min(6, boxes))
    upper = whim.sample(range(6), upper_count)
    lower = whim.sample(range(6, len(rules.boxes)), boxes - upper_count)
    par = sum(3 * face for face in range(1, 7) if face - 1 not in upper)
    scored = rules.yatzy_box not in lower and whim.random() < 0.5
    return SheetSoFar(sum(1 << box for box in upper + lower), par, scored, 150)


def random_endgames(name: str) -> Iterator[tuple[str, list[Contest]]]:
    rules, whim = sheet_rules(name), random.Random(0)
    sheets = [random_sheet(rules, 8, whim) for _ in range(200)]
    yield "A target, 8 open", [Contest(rules, (it,), whim.randint(200, 450)) for it in sheets]
    pairs = [(random_sheet(rules, 3, whim), random_sheet(rules, 3, whim)) for _ in range(200)]
    yield "The win, 3 open each", [Contest(rules, pair) for pair in pairs]


def in_words(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):.0f} ms | {1000 * max(seconds):.0f} ms"


def print_endgames() -> None:
    print("| 200 random positions | Rules | Median | Slowest |\n| --- | --- | --- | --- |")
    for name in FIVE_DICE:
        for title, positions in random_endgames(name):
            print(f"| {title} | `{name}` | {in_words([cold(it)[0] for it in positions])} |")


def print_turns(cases: list[tuple[str, int]], games: int) -> None:
    print("\n| Rules | Players | Median | Slowest | Exact, by the mover's open boxes |")
    print("| --- | --- | --- | --- | --- |")
    for name, players in cases:
        table = CACHE.get(rules := sheet_rules(name))
        seconds, exact = [], defaultdict(list)
        for seed in range(games):
            for contest in contests(rules, players, table.move_values, seed):
                taken, is_exact = cold(contest, table)
                seconds.append(taken)
                exact[contest.sheets[0].open.bit_count()].append(is_exact)
        shares = (f"{n}: {statistics.mean(it):.0%}" for n, it in sorted(exact.items()) if any(it))
        print(f"| `{name}` | {players} | {in_words(seconds)} | {', '.join(shares)} |", flush=True)


def whole_game(name: str) -> str:
    rules, began = sheet_rules(name), time.process_time()
    reach = solve_reach(rules, threads=1)
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    size = sum(layer.nbytes for layer in reach.layers())
    # Against the same positions in doubles, which are solved with no table at hand.
    whim, error, points = random.Random(0), 0.0, [CACHE.get(rules)]
    for _ in range(100):
        sheet = random_sheet(rules, 10, whim)
        contest = Contest(rules, (sheet,), whim.randint(180, 450))
        dice = Dice(whim.choices(range(1, 7), k=5))
        asked = Position(rules, sheet.open, sheet.upper, dice, 2, sheet.yatzy_scored)
        rounded, exact = (
            Strategist(rules, Shelf(0), tables).plan(contest, points).move_values(asked)
            for tables in ([reach], [])
        )
        error = max(error, *(abs(rounded[move] - exact[move]) for move in exact))
    return (
        f"| `{name}` | {seconds:.1f} s | {peak / 1e6:.0f} MB | {size / 1e6:.0f} MB | {error:.1e} |"
    )


def print_whole_games() -> None:
    print(
        "\n| Rules | CPU | Peak memory | Table | Largest error |\n| --- | --- | --- | --- | --- |"
    )
    for name in FIVE_DICE:
        # A process of its own, for a peak of its own.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            print(process.submit(whole_game, name).result(), flush=True)


def print_distribution() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "yatzy_cli", "distribution", "yatzy", "--json"]
        began = time.perf_counter()
        subprocess.check_output(command, env=os.environ | {"YATZY_CACHE": folder})
        print(f"\n`yatzy distribution yatzy`, empty cache: {time.perf_counter() - began:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--maxi", action="store_true")
    given = parser.parse_args()
    print_distribution()
    print_whole_games()
    print_endgames()
    cases = [("yatzy", 2), ("yatzy", 4), ("yatzy", 6), ("yahtzee-hasbro", 2)]
    print_turns(cases + [("maxi", 2), ("maxi", 4)] * given.maxi, given.games)


if __name__ == "__main__":
    main()
