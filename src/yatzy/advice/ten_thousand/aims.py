"""What a turn is best played for, which depends on how many are playing, and its unit."""

from collections.abc import Callable

from yatzy.advice.engine import Engine
from yatzy.advice.jobs import Pace
from yatzy.advice.marks import MARKS
from yatzy.advice.shapes import Unit
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.rules import NAME, TenThousandRules
from yatzy.solver.ten_thousand import Aim, Duel, Race, TurnValues, turn_for_points, turn_to_overtake

# `best_turn`, with its engine given.
BestTurn = Callable[[TenThousandRules, tuple[int, ...], int], TurnValues]

# Solving for two takes time by the cube of the target.
_LONGEST_SLOW_TARGET = 10_000


UNITS: dict[Aim, Unit] = {
    "points": "points",
    "overtake": "chance",
    "win": "chance",
    "turns": "turns",
}

# The least loss that earns a mark: the player `naive` then earns about seven a game, as it does in
# Yatzy. Each next mark is twice as much. `benchmarks/ten_thousand.py marks` works them out.
_MILDEST: dict[Unit, float] = {"points": 60, "chance": 0.006, "turns": 0.15}

MARKS_BY_UNIT = {
    unit: {mark: mildest * 2**rank for rank, mark in enumerate(MARKS)}
    for unit, mildest in _MILDEST.items()
}


def points_turn(position: Position) -> TurnValues:
    """For the most points, blind to the standings."""
    return turn_for_points(position.rules.scoring, position.least_to_bank)


def is_exact(position: Position) -> bool:
    """Among three or more, the turn is played for a stand-in for the win."""
    return len(position.totals) <= 2


def best_turn(
    engine: Engine, rules: TenThousandRules, totals: tuple[int, ...], seat: int
) -> TurnValues:
    """Exact for one or two players. For more: for points, until the target is in play."""
    if not totals:
        return turn_for_points(rules.scoring, rules.turn_minimum)
    if len(totals) == 1:
        return engine.solved(NAME, (rules, "race"), lambda _: Race(rules)).turn(totals[0])
    if len(totals) == 2:
        pace = Pace.SLOW if rules.target <= _LONGEST_SLOW_TARGET else Pace.LONG
        duel = engine.solved(NAME, (rules, "duel"), lambda progress: Duel(rules, progress), pace)
        return duel.turn(totals, seat)
    total = totals[seat]
    least = rules.least_to_bank(total)
    if max(totals) >= rules.target:
        if total < max(totals):
            return turn_to_overtake(rules.scoring, least, max(totals) - total)
    elif rules.ending == "first" or (rules.ending == "finish_round" and seat == len(totals) - 1):
        # Reaching the target wins at once.
        return turn_for_points(rules.scoring, least, enough=rules.target - total)
    return turn_for_points(rules.scoring, least)
