"""What the practice positions are like, by grade. Prints the tables of docs/practice.md."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterable
from statistics import fmean, median

from yatzy import solver
from yatzy.advice.jobs import ignore_progress
from yatzy.advice.shapes import GRADES
from yatzy.advice.sheet.drawing import Drawing, Find
from yatzy.games.sheet.rule_sets import sheet_rules

_ROUGH_PLAYERS = 50
_THIRDS = ("early", "middle", "late")


def rough_players(yardstick: solver.Yardstick) -> list[solver.Yardstick]:
    """They play a turn well and misjudge what each box is worth. None of them sets a grade."""
    whim, prices = random.Random(0), yardstick.prices.values()
    return [
        solver.Yardstick(yardstick.rules, [price * whim.uniform(0.4, 1.4) for price in prices])
        for _ in range(_ROUGH_PLAYERS)
    ]


def shares(kinds: Iterable[str]) -> str:
    counts = Counter(kinds)
    return ", ".join(f"{kind} {n / counts.total():.0%}" for kind, n in counts.most_common())


def third_of(find: Find) -> str:
    boxes = len(find.sheet.scores)
    return _THIRDS[3 * (boxes - find.position.open.bit_count()) // boxes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="?", default="yatzy")
    parser.add_argument("--positions", type=int, default=200)
    arguments = parser.parse_args()
    rules = sheet_rules(arguments.rules)
    table, yardstick = solver.SolutionCache().get(rules), solver.yardstick(rules)
    drawing, rough = Drawing(table, yardstick), rough_players(yardstick)

    for grade in GRADES:
        finds, times = [], []
        for seed in range(arguments.positions):
            began = time.process_time()
            finds.append(drawing.draw(grade, seed, ignore_progress))
            times.append(1000 * (time.process_time() - began))
        tries = [
            (solver.choose_move(find.position, "yardstick", player), find)
            for find in finds
            for player in rough
        ]
        misses = [move == find.obvious for move, find in tries if move != find.best]
        values = [table.move_values(find.position) for find in finds]
        losses = (it[find.best] - it[find.obvious] for it, find in zip(values, finds, strict=True))
        alike = Counter((find.best, find.obvious) for find in finds).most_common(1)[0]
        holds = [find.lesson for find in finds if find.best.startswith("hold")]
        print(
            f"{grade}\n"
            f"  CPU ms, median and slowest: {median(times):.0f}, {max(times):.0f}\n"
            f"  of this grade: {fmean(find.grade == grade for find in finds):.0%}\n"
            f"  solved by rough players: {1 - len(misses) / len(tries):.0%}\n"
            f"  their misses that are the obvious move: {fmean(misses):.0%}\n"
            f"  median loss of the obvious move: {median(losses):.1f}\n"
            f"  distinct positions: {len({find.position for find in finds})}\n"
            f"  commonest pair of best and obvious: {alike[1] / len(finds):.0%} {alike[0]}\n"
            f"  a hold is best: {len(holds) / len(finds):.0%}, of which {shares(holds)}\n"
            f"  stage: {shares(map(third_of, finds))}\n"
            f"  motif: {shares(find.motif for find in finds)}"
        )


if __name__ == "__main__":
    main()
