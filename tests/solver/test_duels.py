"""Duels on a few boxes, where the true rates are known."""

import numpy as np
import pytest

from tests.solver.slow_contest import SlowContest
from yatzy import solver
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.so_far import SheetSoFar
from yatzy.solver.duels import spread_of

RULES = sheet_rules("yatzy")


def table_of(*boxes, rules=RULES):
    return solver.solve(rules, open_boxes=sum(1 << rules.find_box(box) for box in boxes))


@pytest.mark.parametrize("players", [2, 3])
def test_without_luck_the_rate_is_the_true_one_and_far_steadier(players):
    table = table_of("chance")
    exact = SlowContest(RULES).chances((SheetSoFar(table.open_boxes, 0, False, 0),) * players)
    wins = solver.duel(table, ["champion"] * players, 1200, 1)
    for beginner in range(players):
        steady = wins.without_luck[beginner::players]
        error = steady.std() / len(steady) ** 0.5
        assert steady.mean() == pytest.approx(exact[-beginner], abs=4 * error + 0.002)
    assert wins.without_luck.std() < wins.counted.std() / 5


def test_it_agrees_with_counting_for_players_unlike_the_judge():
    wins = solver.duel(table_of("sixes", "two_pairs", "yatzy"), ["naive", "one-step"], 1500, 2)
    luck = wins.counted - wins.without_luck
    assert abs(luck.mean()) < 3 * luck.std() / 1500**0.5
    assert wins.win_rate < 0.5 - 5 * wins.standard_error


def test_the_champion_beats_play_for_points():
    wins = solver.duel(table_of("fives", "full_house", "yatzy"), ["champion", "optimal"], 300, 3)
    assert wins.win_rate > 0.5 + 5 * wins.standard_error


@pytest.mark.sanitized
@pytest.mark.parametrize("rules", ["yahtzee-hasbro", "maxi"])
def test_a_seed_gives_the_same_games_on_any_number_of_threads(rules):
    table = table_of("sixes", "yatzy", rules=sheet_rules(rules))
    players = ["champion", "naive", "optimal"]
    one, two = (solver.duel(table, players, 3, 4, threads=count) for count in (1, 2))
    assert np.array_equal(one.without_luck, two.without_luck)
    assert set(one.counted) <= {0, 1, 1 / 2, 1 / 3}


@pytest.mark.sanitized
def test_the_spread_is_the_distribution_that_the_forward_pass_gives():
    table = table_of(
        "ones", "sixes", "large_straight", "yatzy", rules=sheet_rules("yahtzee-hasbro")
    )
    at_least, spread = np.cumsum(table.distribution().chances[::-1])[::-1], spread_of(table)
    found = [spread.at_least(table.open_boxes, 0, False, it) for it in range(len(at_least))]
    assert found == pytest.approx(at_least, abs=5e-5)
