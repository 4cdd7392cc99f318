"""Targets and wins, against the reference positions and against brute force."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.positions import house_rules, position, positions, references
from tests.solver.slow_contest import SlowContest
from yatzy import solver
from yatzy.games.sheet.contest import Contest, saved_of
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.so_far import SheetSoFar
from yatzy.solver.aims import Shelf, Strategist

CASES = references("aim-positions")
BOTH_LEFT = {"open": ["chance", "yatzy"], "upper": 63}


@cache
def points_table(rules, boxes):
    return solver.solve(rules, open_boxes=boxes, threads=1)


def planned(contest, shelf=None, build=None, **options):
    points = [points_table(contest.rules, sheet.open) for sheet in contest.sheets]
    strategist = Strategist(contest.rules, shelf or Shelf(0), build=build)
    return strategist.plan(contest, points, **options)


def read(given):
    asked = Position.read(given)
    return asked, Contest.read(given, asked)


def sheet_of(asked, total):
    saved = saved_of(asked.rolls_left)
    return SheetSoFar(asked.open, asked.upper, asked.yatzy_scored, total, saved)


@pytest.mark.parametrize("build", solver.BUILDS)
def test_the_reference_positions(build):
    assert {case["aim"] for case in CASES} == {"target", "win"}
    for case in CASES:
        asked, contest = read(case)
        turn = planned(contest, build=build)
        assert turn.exact
        assert turn.move_values(asked) == pytest.approx(case["moves"], abs=1e-9)


@pytest.mark.sanitized
def test_thirty_behind_the_ones_win_more_than_the_sixes():
    behind = {"aim": "win", "total": 190, "opponents": [BOTH_LEFT | {"total": 220}]}
    asked, contest = read(BOTH_LEFT | behind | {"dice": "11166", "rolls_left": 2})
    chances = planned(contest).move_values(asked)
    assert next(iter(chances.items())) == ("hold 111", pytest.approx(0.1205, abs=5e-5))
    assert chances["hold 66"] == pytest.approx(0.067, abs=5e-4)


def assert_agrees(asked, contest):
    expected = SlowContest(contest.rules, contest.target).move_values(contest.sheets, asked)
    for build in solver.BUILDS:
        turn = planned(contest, build=build)
        assert turn.exact
        assert turn.move_values(asked) == pytest.approx(expected, abs=1e-10), build


@settings(max_examples=40)
@given(positions(house_rules(), most_open=3), st.integers(0, 60) | st.integers(0, 220))
def test_a_target_under_any_house_rules(asked, lacking):
    assert_agrees(asked, Contest(asked.rules, (sheet_of(asked, 100),), 100 + lacking))


@settings(max_examples=25)
@given(st.data())
def test_the_win_under_any_house_rules(data):
    rules = st.just(data.draw(house_rules()))
    asked = data.draw(positions(rules, most_open=2))
    other = data.draw(
        positions(rules, most_open=2).filter(
            lambda it: it.open.bit_count() <= asked.open.bit_count()
        )
    )
    lead = data.draw(st.integers(-15, 15) | st.integers(-110, 110))
    assert_agrees(asked, Contest(asked.rules, (sheet_of(asked, 200 + lead), sheet_of(other, 200))))


@pytest.mark.parametrize("rules", ["maxi", "maxi-no-saving"])
def test_the_last_rounds_of_maxi(rules):
    saves = rules == "maxi"
    asked = position("123466", 2 + saves, rules=rules, open=["sixes", "one_pair"], upper=66)
    other = SheetSoFar(1 << asked.rules.find_box("three_pairs"), 70, False, 350, 2 * saves)
    assert_agrees(asked, Contest(asked.rules, (sheet_of(asked, 300), other)))
    assert_agrees(asked, Contest(asked.rules, (sheet_of(asked, 300),), 428))


@pytest.mark.sanitized
@pytest.mark.parametrize("joker", ["none", "free", "forced"])
def test_a_target_that_takes_further_yatzys(joker):
    left = {"open": ["fours", "large_straight"], "upper": 50, "yatzy_scored": True}
    asked = position("44441", 1, rules="yahtzee-hasbro", settings={"joker": joker}, **left)
    assert_agrees(asked, Contest(asked.rules, (sheet_of(asked, 200),), 450))


def finished(*totals):
    return [SheetSoFar(0, 63, False, total) for total in totals]


@pytest.mark.sanitized
def test_against_those_who_have_finished_a_shared_win_counts_its_share():
    asked = position("66665", 0, open=["chance"], upper=63)
    contest = Contest(asked.rules, (sheet_of(asked, 200), *finished(229, 100, 229)))
    turn = planned(contest)
    assert turn.exact
    assert turn.chances_after(asked, "score chance") == pytest.approx([1 / 3, 1 / 3, 0, 1 / 3])
    assert_agrees(replace(asked, rolls_left=2), contest)


@pytest.mark.sanitized
def test_the_estimate_for_three_is_near_brute_force():
    asked = position("11166", 2, open=["chance", "yatzy"], upper=63)
    others = [
        SheetSoFar(1 << asked.rules.find_box(box), 63, False, 205) for box in ("one_pair", "chance")
    ]
    contest = Contest(asked.rules, (sheet_of(asked, 203), *others))
    turn, slow = planned(contest), SlowContest(asked.rules)
    assert not turn.exact
    assert turn.move_values(asked) == pytest.approx(
        slow.move_values(contest.sheets, asked), abs=0.02
    )
    assert turn.chances_before_rolling() == pytest.approx(slow.chances(contest.sheets), abs=0.02)
    assert sum(turn.chances_before_rolling()) == pytest.approx(1)


@pytest.mark.parametrize("target", [0, 150, 1000])
def test_moves_of_equal_chance_go_by_their_points(target):
    asked = position("33355", 1, open=["fives", "full_house", "yatzy"], upper=43)
    chances = planned(Contest(asked.rules, (sheet_of(asked, 150),), target)).move_values(asked)
    assert set(chances.values()) == {float(target <= 150)}
    assert list(chances) == list(points_table(asked.rules, asked.open).move_values(asked))


@pytest.mark.sanitized
def test_what_is_on_the_shelf_changes_no_answer():
    """Neighbours of a solved position, which its table covers or just fails to."""
    rules = position("11166", 2, rules="kniffel").rules
    shelf, sixes, chance = Shelf(10**7), 1 << 5, 1 << rules.find_box("chance")
    for own, other in [(sixes | chance,) * 2, (sixes | chance, sixes), (chance, sixes), (sixes, 0)]:
        for lead, upper, scored in [(0, 45, True), (12, 45, True), (-55, 50, True), (3, 45, False)]:
            asked = Position(rules, own, upper, position("11166", 2).dice, 2, scored)
            contest = Contest(
                rules, (sheet_of(asked, 200 + lead), SheetSoFar(other, 45, True, 200))
            )
            fresh = planned(contest).move_values(asked)
            assert planned(contest, shelf).move_values(asked) == pytest.approx(fresh, abs=1e-13)
    assert 0 < shelf.nbytes <= 10**7


def test_the_estimate_is_near_the_exact_chance_with_five_boxes_each():
    left = ["ones", "sixes", "two_pairs", "large_straight", "yatzy"]
    asked = position("12466", 2, open=left, upper=45)
    for lead in (-30, 0, 15):
        contest = Contest(asked.rules, (sheet_of(asked, 150 + lead), sheet_of(asked, 150)))
        exact, estimate = planned(contest), planned(contest, may_solve=False)
        assert (exact.exact, estimate.exact) == (True, False)
        assert estimate.move_values(asked) == pytest.approx(exact.move_values(asked), abs=0.02)


@pytest.mark.parametrize("rules", ["yatzy", "yahtzee-hasbro"])
@pytest.mark.parametrize("players", [2, 6])
def test_at_the_start_all_have_about_the_same_chance(rules, players):
    rules = position("11166", 2, rules=rules).rules
    contest = Contest(rules, (SheetSoFar(rules.all_boxes, 0, False, 0),) * players)
    turn = Strategist(rules, Shelf(0)).plan(contest, [solver.SolutionCache().get(rules)] * players)
    assert not turn.exact
    assert turn.chances_before_rolling() == pytest.approx(np.full(players, 1 / players), abs=0.015)
