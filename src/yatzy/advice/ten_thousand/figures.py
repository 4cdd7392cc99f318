"""The figures of 10 000 that the command prints and the pages quote."""

from itertools import count

from yatzy.advice.marks import TIE
from yatzy.advice.ten_thousand.shapes import TurnFigures
from yatzy.games.ten_thousand.rules import STEP, TenThousandRules
from yatzy.solver.ten_thousand import TurnValues, turn_for_points


def turn_figures(rules: TenThousandRules) -> TurnFigures:
    """Of a turn played for points. They take milliseconds."""
    turn = turn_for_points(rules.scoring, rules.turn_minimum)
    opening_turn = turn_for_points(rules.scoring, rules.least_to_bank(0))
    return {
        "expected_turn_score": turn.start,
        "bust_rate": turn.bust_rate(),
        "expected_opening_turn_score": opening_turn.start,
        "opening_bust_rate": opening_turn.bust_rate(),
        "bank_from": [
            _bank_from(turn, dice, rules.turn_minimum) for dice in range(1, rules.dice_count + 1)
        ],
    }


def _bank_from(turn: TurnValues, dice: int, least: int) -> int:
    candidates = count(max(least, STEP), STEP)
    return next(points for points in candidates if points >= turn.roll(points, dice) - TIE)
