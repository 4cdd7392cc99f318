"""Of the positions that are called 70%, how many are won. All play by the estimate, to the end."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from benchmarks.aims.games import after_entry, new_game, turn
from yatzy import solver
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.solver.aims import Shelf, Strategist
from yatzy.solver.duels import spread_of

BANDS = 11


@cache
def tables(name: str) -> tuple[solver.SolvedSheet, Strategist]:
    rules, stored = sheet_rules(name), solver.SolutionCache()
    table = stored.get(rules)
    # They give the same as the parts that a table at play solves, only sooner.
    whole_games = [] if stored.is_large(rules) else [stored.reach(rules), spread_of(table)]
    return table, Strategist(rules, Shelf(100_000_000), whole_games)


def game(name: str, players: int, seed: int) -> NDArray[np.float64]:
    """For the chances nearest each ten percent: how many, their sum, and the wins among them."""
    table, strategist = tables(name)
    contest, dice = new_game(table.rules, players), random.Random(seed)
    called: list[NDArray[np.float64]] = []
    while contest.sheets[0].open:
        aimed = strategist.plan(contest, [table] * players, may_solve=False)
        choices = list(turn(contest, aimed.move_values, dice))
        called.append(np.roll(aimed.chances_after(*choices[0]), len(called)))
        contest = after_entry(contest, *choices[-1])
    totals = np.array([sheet.total for sheet in contest.sheets])
    won = np.tile((totals == totals.max()) / sum(totals == totals.max()), len(called))
    chances = np.concatenate(called)
    bands = np.rint(chances * (BANDS - 1)).astype(int)
    return np.array([np.bincount(bands, weights, BANDS) for weights in (None, chances, won)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=20_000)
    given = parser.parse_args()
    tables(given.rules)
    with ProcessPoolExecutor() as processes:
        play = partial(game, given.rules, given.players)
        games = np.array(list(processes.map(play, range(given.games), chunksize=50)))
    counts, called, won = games.sum(axis=0)
    gaps = (won - called) / counts
    # A game's positions share its result, so the error is reckoned by game.
    errors = np.sqrt(((games[:, 2] - games[:, 1] - gaps * games[:, 0]) ** 2).sum(axis=0)) / counts
    for title, figures in (("Called", called / counts), ("Won", won / counts), ("±", errors)):
        print(f"| {title} |", " | ".join(f"{100 * it:.1f}" for it in figures), "|")
    print(f"The widest gap is {100 * abs(gaps).max():.1f} points")


if __name__ == "__main__":
    main()
