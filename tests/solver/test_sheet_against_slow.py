"""Every vector build agrees with the obvious solver on small sheets, under any house rules."""

import pytest
from hypothesis import given, settings

from tests.solver.positions import house_rules, position, positions
from tests.solver.slow_sheet import SlowSolver
from yatzy import solver


def assert_agrees(asked, tolerance):
    expected = SlowSolver(asked.rules).move_values(asked)
    assert sorted(expected) == sorted(asked.legal_moves())
    for build in solver.BUILDS:
        table = solver.solve(asked.rules, open_boxes=asked.open, build=build)
        assert table.move_values(asked) == pytest.approx(expected, abs=tolerance), build


@settings(max_examples=120)
@given(positions(house_rules(), most_open=3))
def test_five_dice(asked):
    assert_agrees(asked, 1e-10)


@settings(max_examples=20)
@given(positions(house_rules(["maxi", "maxi-no-saving"]), most_open=3))
def test_six_dice(asked):
    assert_agrees(asked, 0.005)


@pytest.mark.sanitized
@pytest.mark.parametrize("joker", ["none", "free", "forced"])
def test_jokers_before_and_after_the_yatzy_box_is_filled(joker):
    asked = position(
        "44441",
        1,
        rules="yahtzee-hasbro",
        settings={"joker": joker},
        open=["twos", "fours", "large_straight", "yatzy"],
        upper=45,
    )
    assert_agrees(asked, 1e-10)


@pytest.mark.sanitized
def test_saved_rolls():
    assert_agrees(position("123466", 6, rules="maxi", open=["sixes", "yatzy"], upper=60), 0.005)
