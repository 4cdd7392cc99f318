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
    """For the chances nearest each ten percent: how many, their sum, and the wins among them.

    The wins are counted, and then once more less the luck of the later rolls, which is 0 on
    average. What is left of a gap is how the estimate was revised between turns.
    """
    table, strategist = tables(name)
    contest, dice = new_game(table.rules, players), random.Random(seed)
    turns: list[NDArray[np.float64]] = []
    while contest.sheets[0].open:
        aimed = strategist.plan(contest, [table] * players, may_solve=False)
        choices = list(turn(contest, aimed.move_values, dice))
        rolled, entered = (aimed.chances_after(*choices[at]) for at in (0, -1))
        turns.append(np.roll([aimed.chances_before_rolling(), rolled, entered], len(turns), axis=1))
        contest = after_entry(contest, *choices[-1])
    totals = np.array([sheet.total for sheet in contest.sheets])
    result = (totals == totals.max()) / sum(totals == totals.max())
    before, called, after = np.swapaxes(turns, 0, 1)
    revisions = np.vstack([before[1:], result]) - after
    without_luck = called + np.cumsum(revisions[::-1], axis=0)[::-1]
    bands = np.rint(called * (BANDS - 1)).astype(int).ravel()
    kinds = np.ones_like(called), called, np.broadcast_to(result, called.shape), without_luck
    return np.array([np.bincount(bands, each.ravel(), BANDS) for each in kinds])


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
    counts, called = games[:, 0].sum(axis=0), games[:, 1].sum(axis=0)
    print("| Called |", " | ".join(f"{100 * it:.1f}" for it in called / counts), "|")
    for title, won in (("Won", games[:, 2]), ("Won, without luck", games[:, 3])):
        gaps = (won.sum(axis=0) - called) / counts
        # A game's positions share its result, so the error is reckoned by game.
        errors = np.linalg.norm(won - games[:, 1] - gaps * games[:, 0], axis=0) / counts
        print(f"| {title} |", " | ".join(f"{100 * it:.1f}" for it in called / counts + gaps), "|")
        print(f"The widest gap is {100 * abs(gaps).max():.2f}, and error {100 * errors.max():.2f}")


if __name__ == "__main__":
    main()
