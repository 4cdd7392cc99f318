"""What a turn is best played for, which depends on how many are playing."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from yatzy.advice.solves import SOLVES, Pace, Progress
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.rules import NAME, TenThousandRules
from yatzy.solver.ten_thousand import Duel, Race, TurnValues, turn_for_points, turn_to_overtake

Solved = TypeVar("Solved", Race, Duel)

# The largest takes 2.6 MB.
_KEPT_GAMES = 16
# Solving for two takes time by the cube of the target. Past this, the pages show its progress.
_LONGEST_HELD_TARGET = 10_000


class _SolvedGames(Generic[Solved]):
    """Solves in the background, and keeps the ones most lately used."""

    def __init__(self, solve: Callable[[TenThousandRules, Progress], Solved]) -> None:
        self._solve: Callable[[TenThousandRules, Progress], Solved] = solve
        self._kept: dict[TenThousandRules, Solved] = {}
        self._lock = threading.Lock()

    def require(self, rules: TenThousandRules, pace: Pace) -> Solved:
        def peek() -> Solved | None:
            with self._lock:
                if rules in self._kept:
                    self._kept[rules] = self._kept.pop(rules)
                return self._kept.get(rules)

        def work(progress: Progress) -> None:
            solved = self._solve(rules, progress)
            with self._lock:
                self._kept[rules] = solved
                if len(self._kept) > _KEPT_GAMES:
                    del self._kept[next(iter(self._kept))]

        return SOLVES.require((self, rules), peek, work, rules=NAME, pace=pace)


_RACES = _SolvedGames(lambda rules, _: Race(rules))
_DUELS = _SolvedGames(Duel)


def solved_race(rules: TenThousandRules) -> Race:
    """Raises NotReadyError until it is solved."""
    return _RACES.require(rules, "quick")


def solved_duel(rules: TenThousandRules) -> Duel:
    """Raises NotReadyError until it is solved."""
    return _DUELS.require(rules, "slow" if rules.target <= _LONGEST_HELD_TARGET else "long")


def points_turn(position: Position) -> TurnValues:
    """For the most points, blind to the standings."""
    return turn_for_points(position.rules.scoring, position.least_to_bank)


@lru_cache(maxsize=512)
def best_turn(rules: TenThousandRules, totals: tuple[int, ...], seat: int) -> TurnValues:
    """Exact for one or two players. For more: for points, until the target is in play."""
    if not totals:
        return turn_for_points(rules.scoring, rules.turn_minimum)
    if len(totals) == 1:
        return solved_race(rules).turn(totals[0])
    if len(totals) == 2:
        return solved_duel(rules).turn(totals, seat)
    total = totals[seat]
    least = rules.least_to_bank(total)
    if max(totals) >= rules.target:
        if total < max(totals):
            return turn_to_overtake(rules.scoring, least, max(totals) - total)
    elif rules.ending == "first" or (rules.ending == "finish_round" and seat == len(totals) - 1):
        # Reaching the target wins at once.
        return turn_for_points(rules.scoring, least, enough=rules.target - total)
    return turn_for_points(rules.scoring, least)


def best_turn_at(position: Position) -> TurnValues:
    return best_turn(position.rules, position.totals, position.seat)
