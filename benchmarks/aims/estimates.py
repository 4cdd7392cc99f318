"""The estimate against brute force, in the last turns of undecided seeded games of Yatzy."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import count

import numpy as np

from benchmarks.aims.games import contests, turn
from tests.solver.slow_contest import SlowContest
from yatzy import solver
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.solver.aims import Shelf, Strategist

RULES = sheet_rules("yatzy")
# Each player's open boxes, from the mover on.
ENDGAMES = [(1, 1, 1), (2, 1, 1), (2, 2, 1), (1, 1, 1, 1), (2, 1, 1, 1), (1,) * 6]
UNDECIDED = 0.95
TURNS_A_POSITION = 20


def row(open_counts: tuple[int, ...], positions: int) -> str:
    table, players = solver.SolutionCache().get(RULES), len(open_counts)
    strategist, dice = Strategist(RULES, Shelf(0)), random.Random(0)
    errors, costs, costs_for_points = [], [], []
    for seed in count():
        game = contests(RULES, players, table.move_values, seed)
        contest = next(
            it for it in game if tuple(each.open.bit_count() for each in it.sheets) == open_counts
        )
        aimed = strategist.plan(contest, [table] * players)
        estimates = aimed.chances_before_rolling()
        if not 1 - UNDECIDED < estimates[0] < UNDECIDED:
            continue
        slow = SlowContest(RULES)
        errors.append(abs(slow.chances(contest.sheets) - estimates).max())
        for weigh, lost in ((aimed.move_values, costs), (table.move_values, costs_for_points)):
            for _ in range(TURNS_A_POSITION):
                lost.append(0.0)
                for position, move in turn(contest, weigh, dice):
                    exact = slow.move_values(contest.sheets, position)
                    lost[-1] += max(exact.values()) - exact[move]
        if len(errors) == positions:
            break
    figures = np.mean(errors), max(errors), np.mean(costs), np.mean(costs_for_points)
    return (
        " | ".join(
            ["| " + ", ".join(map(str, open_counts)), *(f"{100 * it:.2f}" for it in figures)]
        )
        + " |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=40)
    positions = parser.parse_args().positions
    print("| Open boxes | Mean error | Largest error | Lost a turn | Lost by play for points |")
    print("| --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor() as processes:
        for line in processes.map(row, ENDGAMES, [positions] * len(ENDGAMES)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
