"""A computer player alone, racing to the target many times."""

import random
import statistics
from collections import Counter
from functools import lru_cache

from yatzy.advice.jobs import Progress
from yatzy.advice.ten_thousand.players import Player
from yatzy.advice.ten_thousand.shapes import TenThousandSimulated
from yatzy.games.dice import FACES, Dice
from yatzy.games.ten_thousand.position import Position
from yatzy.games.ten_thousand.rules import TenThousandRules

_GAMES_A_REPORT = 20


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
