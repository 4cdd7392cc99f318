"""Seeded play by the four players, and the exact distribution beside it."""

import numpy as np
import pytest
from hypothesis import given, settings

from tests.solver.positions import house_rules, position, positions
from yatzy import InvalidInputError, solver
from yatzy.games.sheet.rule_sets import sheet_rules

YATZY = sheet_rules("yatzy")


@pytest.fixture(scope="module")
def table():
    return solver.SolutionCache().get(YATZY)


def standard_errors_apart(played, mean):
    return abs(played.mean - mean) / (played.sd / played.games**0.5)


@pytest.mark.parametrize("player", solver.PLAYERS)
def test_a_seed_gives_the_same_games_on_any_number_of_threads(player, table):
    one, three, other = (
        solver.simulate(YATZY, player, 500, seed, table=table, threads=threads).scores
        for seed, threads in [(7, 1), (7, 3), (8, 1)]
    )
    assert np.array_equal(one, three)
    assert not np.array_equal(one, other)


def test_counts_may_be_numpys_numbers():
    played = solver.simulate(YATZY, "naive", np.int64(5), 1, threads=np.int32(2))
    assert played.scores.tolist() == solver.simulate(YATZY, "naive", 5, 1).scores.tolist()


@pytest.mark.parametrize(
    ("player", "least", "most"), [("one-step", 211, 215), ("yardstick", 235, 239)]
)
def test_the_means_of_the_lighter_players(player, least, most):
    assert least < solver.simulate(YATZY, player, 10_000, 0).mean < most


def test_the_yardsticks_prices_come_from_its_own_play():
    prices = solver.yardstick(YATZY).prices
    assert prices == pytest.approx(
        solver.simulate(YATZY, "yardstick", 20_000, 9).box_means, abs=1.5
    )
    assert prices["chance"] == pytest.approx(23.4, abs=0.5)
    assert prices["yatzy"] == pytest.approx(17.3, abs=1.2)
    assert prices["ones"] == pytest.approx(1.9, abs=0.3)


def test_what_a_player_loses_is_its_distance_from_the_optimum(table):
    played = solver.simulate(YATZY, "one-step", 5_000, 1, judge=table, marks=[3])
    assert standard_errors_apart(played, table.expected_score - played.mean_loss) < 4
    perfect = solver.simulate(YATZY, "optimal", 500, 1, table=table, judge=table, marks=[1e-9])
    assert (perfect.mean_loss, perfect.mark_rates) == (0, (0,))


def test_naive_holds_its_most_common_face_and_takes_the_highest_score():
    assert solver.choose_move(position("22256", 2), "naive") == "hold 222"
    assert solver.choose_move(position("23456", 0, open="ones chance", upper=0), "naive") == (
        "score chance"
    )


@settings(max_examples=12)
@given(positions(house_rules(), most_open=6))
def test_every_player_moves_legally_under_any_house_rules(asked):
    endgame = solver.solve(asked.rules, open_boxes=asked.open)
    for player in solver.PLAYERS:
        assert solver.choose_move(asked, player, endgame) in asked.legal_moves()


def test_optimal_needs_the_table_of_its_own_rules(table):
    with pytest.raises(InvalidInputError, match="needs a solved table"):
        solver.choose_move(position("12345", 1), "optimal")
    with pytest.raises(InvalidInputError, match="not for the rules asked about"):
        solver.choose_move(position("12345", 1, rules="kniffel"), "optimal", table)


@pytest.mark.parametrize("order", ["forced", pytest.param("free", marks=pytest.mark.slow)])
def test_the_distribution_agrees_with_the_solved_value_and_with_play(order):
    rules = sheet_rules("yatzy", {"order": order})
    table = solver.SolutionCache().get(rules)
    exact = table.distribution()
    assert exact.chances.sum() == pytest.approx(1, abs=1e-12)
    assert exact.mean == pytest.approx(table.expected_score, abs=1e-8)
    assert sum(exact.box_means.values()) + 50 * exact.bonus_rate == pytest.approx(exact.mean)

    played = solver.simulate(rules, "optimal", 20_000, 3, table=table)
    assert standard_errors_apart(played, exact.mean) < 4
    shares = np.cumsum(played.chances)
    assert abs(shares - np.cumsum(exact.chances)[: len(shares)]).max() < 0.014


@pytest.mark.slow
def test_the_distribution_agrees_with_the_published_one(table):
    exact = table.distribution()
    assert exact.sd == pytest.approx(38.50, abs=0.03)
    assert (exact.bonus_rate, exact.yatzy_rate) == pytest.approx((0.898, 0.388), abs=0.001)
    assert [exact.percentile(share) for share in (5, 25, 50, 75, 95)] == [179, 225, 249, 276, 309]


@pytest.mark.slow
def test_the_deviation_of_hasbro_yahtzee():
    exact = solver.SolutionCache().get(sheet_rules("yahtzee-hasbro")).distribution()
    assert exact.sd == pytest.approx(59.61, abs=0.01)


def test_the_chance_of_the_bonus_after_a_move(table):
    asked = position("66612", 1, open="sixes", upper=39)
    assert table.bonus_chances(asked)["hold 666"] == pytest.approx(1 - (5 / 6) ** 2, abs=1e-5)
    assert table.bonus_chances(asked)["score sixes"] == 0


@pytest.mark.sanitized
@pytest.mark.parametrize("name", ["maxi", "maxi-no-saving", "yahtzee-hasbro"])
def test_play_on_a_short_sheet_averages_its_solved_value(name):
    rules = sheet_rules(name, {"bonus_threshold": 35})
    short = solver.solve(rules, open_boxes=0b1_0011_0000 | 1 << rules.yatzy_box)
    played = solver.simulate(rules, "optimal", 3_000, 5, table=short)
    assert standard_errors_apart(played, short.expected_score) < 4
