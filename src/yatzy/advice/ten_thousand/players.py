"""The computer players of 10 000."""

from collections.abc import Callable

from yatzy.advice.ten_thousand.aims import BestTurn, points_turn
from yatzy.games.ten_thousand.moves import SetAside
from yatzy.games.ten_thousand.position import Position

Player = Callable[[Position], SetAside]

# The rule of thumb at many kitchen tables.
_NAIVE_BANKS_FROM = 300


def naive(position: Position) -> SetAside:
    """Takes all that scores, and banks from 300 unless it may roll all the dice again."""
    choices = position.rules.scoring.choices(position.dice)
    kept = max(choices, key=lambda dice: (choices[dice], len(dice)))
    is_content = position.points_with(kept) >= max(_NAIVE_BANKS_FROM, position.least_to_bank)
    return SetAside(kept, banks=is_content and len(kept) < len(position.dice))


def one_step(position: Position) -> SetAside:
    """Weighs a bank against just one more roll."""
    scoring = position.rules.scoring

    def value(move: SetAside) -> float:
        points, dice = position.points_with(move.dice), position.dice_left(move.dice)
        if move.banks:
            return points
        return (1 - scoring.bust_chance(dice)) * points + scoring.mean_points(dice)

    return max(position.moves(), key=value)


def yardstick(position: Position) -> SetAside:
    """Plays the whole turn for the most points."""
    return next(iter(points_turn(position).of_moves(position)))


def player_named(name: str, best_turn: BestTurn) -> Player:
    def optimal(position: Position) -> SetAside:
        turn = best_turn(position.rules, position.totals, position.seat)
        return next(iter(turn.of_moves(position)))

    return {"naive": naive, "one-step": one_step, "yardstick": yardstick, "optimal": optimal}[name]
