"""The computer players: one move at a time, or whole seeded games."""

from collections.abc import Sequence

import numpy as np

from yatzy._solver import sheet as core
from yatzy.errors import InvalidInputError
from yatzy.games.names import one_of
from yatzy.games.settings import read_number
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import core_rules, move_names, position_row
from yatzy.solver.evaluator import Evaluator
from yatzy.solver.light_models import light_models
from yatzy.solver.scores import Simulation, rates
from yatzy.solver.work import Progress, chosen_threads
from yatzy.solver.yardstick_prices import Yardstick, yardstick

PLAYERS = ("naive", "one-step", "yardstick", "optimal")


def choose_move(position: Position, player: str, table: Evaluator | None = None) -> str:
    """Only `optimal` needs its table. `yardstick` may be given its prices."""
    move = strategy_of(position.rules, player, table).choose(position_row(position))
    return move_names(position.rules)[move]


def simulate(
    rules: SheetRules,
    player: str,
    games: int,
    seed: int,
    *,
    table: Evaluator | None = None,
    judge: Evaluator | None = None,
    marks: Sequence[float] = (),
    threads: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """The same games for a seed on any machine and any number of threads.

    With a table for only some boxes, the games are played on those. A `judge` measures every
    choice, and counts those that lose at least each of `marks`.
    """
    read_number(games, range(1, core.MOST_GAMES + 1), "games")
    if judge is not None:
        judge.check_rules(rules)
    further, tally, marked, loss = strategy_of(rules, player, table).simulate(
        table.open_boxes if table else rules.all_boxes,
        games,
        seed % 2**64,
        chosen_threads(threads),
        judge.compiled if judge else None,
        marks if judge else (),
        progress,
    )
    further += rules.bonus_at(0)
    return Simulation(
        np.bincount(further) / games,
        *rates(rules, tally, games),
        scores=further,
        mark_rates=tuple(count / games for count in marked),
        mean_loss=loss / games if judge else None,
    )


def strategy_of(rules: SheetRules, player: str, table: Evaluator | None) -> core.Strategy:
    match one_of(player, PLAYERS, "player"):
        case "naive":
            return core.Strategy.naive(core_rules(rules))
        case "one-step":
            return core.Strategy.one_step(light_models(rules))
        case "yardstick" if not isinstance(table, Yardstick):
            return core.Strategy.whole_turn(yardstick(rules).compiled)
    if table is None:
        message = "the optimal player needs a solved table"
        raise InvalidInputError("no_table", message, field="table")
    table.check_rules(rules)
    return core.Strategy.whole_turn(table.compiled)
