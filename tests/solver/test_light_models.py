"""The models that need no table, against worked figures and plain counting."""

from itertools import product
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given, settings

from tests.solver.positions import house_rules, position, positions
from tests.solver.slow_sheet import best_reroll, outcomes
from yatzy import solver
from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.rule_sets import sheet_rules

pytestmark = pytest.mark.sanitized

YATZY = sheet_rules("yatzy")


def test_each_boxs_expectation_from_a_turns_start():
    expected = {
        "ones": 2.1065,
        "sixes": 12.6389,
        "one_pair": 10.6288,
        "two_pairs": 11.9075,
        "three_of_a_kind": 9.5454,
        "four_of_a_kind": 4.5724,
        "small_straight": 2.9524,
        "large_straight": 3.9366,
        "full_house": 6.9657,
        "chance": 23.3333,
        "yatzy": 2.3014,
    }
    found = solver.opening_expectations(YATZY)
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=5e-5)


def test_four_fives_and_one_roll():
    plans = {YATZY.boxes[plan.box].name: plan for plan in solver.box_plans(position("55552", 1))}
    assert (plans["yatzy"].move, plans["yatzy"].expectation) == ("hold 5555", pytest.approx(50 / 6))
    assert plans["fives"].expectation == pytest.approx(20 + 5 / 6)
    assert plans["four_of_a_kind"].expectation == pytest.approx(20)


def test_the_bonus_term_of_an_empty_sheet():
    assert solver.bonus_term(YATZY, YATZY.all_boxes, 0) == pytest.approx(2.17879, abs=5e-6)


@settings(max_examples=30)
@given(positions(house_rules(), most_open=4))
def test_the_bonus_term_counts_binomial_hits(asked):
    rules, hit = asked.rules, 1 - (5 / 6) ** 3
    faces = [box + 1 for box in rules.boxes_in(asked.open) if box < 6]
    chance = sum(
        prod(comb(5, count) * hit**count * (1 - hit) ** (5 - count) for count in counts)
        for counts in product(range(6), repeat=len(faces))
        if asked.upper + np.dot(faces, counts) >= rules.bonus_threshold
    )
    expected = rules.bonus * chance - rules.bonus_at(asked.upper)
    assert solver.bonus_term(rules, asked.open, asked.upper) == pytest.approx(expected, abs=1e-9)


@settings(max_examples=40)
@given(positions(house_rules(["yatzy", "maxi"]), most_open=5))
def test_a_plan_is_the_best_that_a_turn_can_do_for_its_box(asked):
    rules, hands = asked.rules, all_hands(asked.rules.dice_count)
    plans = solver.box_plans(asked)
    assert {plan.box for plan in plans} == set(
        rules.boxes_in(rules.legal_boxes(asked.open, asked.dice))
    )
    for plan in plans:
        values = np.array([rules.points(plan.box, hand, asked.open) for hand in hands], float)
        for _ in range(asked.rolls_left):
            values = np.maximum(values, best_reroll(values, rules.dice_count))
        assert plan.expectation == pytest.approx(values[hands.index(asked.dice)])
        assert plan.move in asked.legal_moves()


@settings(max_examples=40)
@given(positions(house_rules(), most_open=6))
def test_the_worst_case_is_the_poorest_outcome_of_the_reroll(asked):
    rules = asked.rules

    def best_points(dice):
        boxes = rules.boxes_in(rules.legal_boxes(asked.open, dice))
        most = max(rules.points(box, dice, asked.open) for box in boxes)
        return most + rules.extra_points(dice, asked.yatzy_scored)

    assert solver.best_entry(asked).points == best_points(asked.dice)
    for held in asked.dice.holds() if asked.rolls_left else ():
        possible = [all_hands(5)[hand] for hand in np.flatnonzero(outcomes(held, 5))]
        worst = solver.worst_case(asked, held)
        assert worst.points == min(map(best_points, possible)) == best_points(worst.dice)
        assert worst.dice in possible


def test_the_chance_of_making_a_box():
    straight = YATZY.find_box("large_straight")
    chance = solver.chance_of_making(position("23455", 2), Dice([2, 3, 4, 5]), straight)
    assert chance == pytest.approx(1 - (5 / 6) ** 2)
