"""The computer players of 10 000: one move at a time, or alone in many seeded games."""

import random
import statistics
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from yatzy.advice.jobs import Progress
from yatzy.advice.ten_thousand.aims import BestTurn, points_turn
from yatzy.advice.ten_thousand.shapes import TenThousandSimulated
from yatzy.games.dice import FACES, Dice
from yatzy.games.ten_thousand.moves import SetAside
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.rules import TenThousandRules

Player = Callable[[Position], SetAside]

# The rule of thumb at many kitchen tables.
_NAIVE_BANKS_FROM = 300
_GAMES_A_REPORT = 20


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


def simulate(
    rules: TenThousandRules, player: Player, games: int, seed: int, progress: Progress
) -> TenThousandSimulated:
    """`mean`, `sd` and `histogram` count turns. The other figures leave out the opening."""
    chance, choose = random.Random(seed), lru_cache(maxsize=100_000)(player)

    def play_turn(total: int) -> int:
        points, count = 0, rules.dice_count
        while rules.scoring.choices(roll := Dice(chance.choices(FACES, k=count))):
            position = Position(rules, (total,), 0, points, roll)
            move = choose(position)
            points, count = position.points_with(move.dice), position.dice_left(move.dice)
            if move.banks:
                return points
        return 0

    lengths: Counter[int] = Counter()
    gains: Counter[int] = Counter()
    for game in range(games):
        if game % _GAMES_A_REPORT == 0:
            progress(game / games)
        total = turns = 0
        while total < rules.target:
            gained = play_turn(total)
            gains[gained] += total > 0 or not rules.opening
            total, turns = total + gained, turns + 1
        lengths[turns] += 1
    turns_counted = max(gains.total(), 1)
    return {
        "mean": statistics.fmean(lengths.elements()),
        "sd": statistics.pstdev(lengths.elements()),
        "unit": "turns",
        "mean_turn_score": sum(points * seen for points, seen in gains.items()) / turns_counted,
        "bust_rate": gains[0] / turns_counted,
        "histogram": sorted(lengths.items()),
    }
