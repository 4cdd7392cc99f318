"""The exact solver for the sheet games, its lighter models and players, and the cache of tables."""

from yatzy.solver.cache import SolutionCache
from yatzy.solver.duels import Wins, duel
from yatzy.solver.evaluator import Evaluator, MoveArrays, TurnOutlook
from yatzy.solver.light_models import (
    BoxPlan,
    Entry,
    best_entry,
    bonus_term,
    box_plans,
    chance_of_making,
    opening_expectations,
    worst_case,
)
from yatzy.solver.npz import export
from yatzy.solver.players import PLAYERS, choose_move, simulate
from yatzy.solver.scores import Distribution, Simulation
from yatzy.solver.solved_sheet import SolvedSheet, solve
from yatzy.solver.work import BUILDS, Progress
from yatzy.solver.yardstick_prices import Yardstick, yardstick

# Its released name.
TableCache = SolutionCache

__all__ = [
    "BUILDS",
    "PLAYERS",
    "BoxPlan",
    "Distribution",
    "Entry",
    "Evaluator",
    "MoveArrays",
    "Progress",
    "Simulation",
    "SolutionCache",
    "SolvedSheet",
    "TableCache",
    "TurnOutlook",
    "Wins",
    "Yardstick",
    "best_entry",
    "bonus_term",
    "box_plans",
    "chance_of_making",
    "choose_move",
    "duel",
    "export",
    "opening_expectations",
    "simulate",
    "solve",
    "worst_case",
    "yardstick",
]
