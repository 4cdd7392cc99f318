"""Every hand in every box, against rules written out a second time in the plainest way."""

from collections import Counter

import pytest

from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.rule_sets import RULE_SETS, sheet_rules

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def with_at_least(dice, count):
    return sorted((face for face, seen in Counter(dice).items() if seen >= count), reverse=True)


def alike(dice, count):
    return count * max(with_at_least(dice, count), default=0)


def pairs(dice, count):
    faces = with_at_least(dice, 2)
    return 2 * sum(faces[:count]) if len(faces) >= count else 0


def three_and_two(dice):
    threes, twos = with_at_least(dice, 3), with_at_least(dice, 2)
    return max((3 * a + 2 * b for a in threes for b in twos if a != b), default=0)


def expected_points(name, dice):
    shape, faces = sorted(Counter(dice).values()), "".join(map(str, sorted(set(dice))))
    points = {box: face * dice.count(face) for face, box in enumerate(UPPER, start=1)}
    if name.startswith(("yahtzee", "kniffel")):
        return points | {
            "three_of_a_kind": sum(dice) * (shape[-1] >= 3),
            "four_of_a_kind": sum(dice) * (shape[-1] >= 4),
            "full_house": 25 * (shape == [2, 3]),
            "small_straight": 30 * any(run in faces for run in ("1234", "2345", "3456")),
            "large_straight": 40 * (faces in ("12345", "23456")),
            "yatzy": 50 * (shape == [5]),
            "chance": sum(dice),
        }
    points |= {
        "one_pair": pairs(dice, 1),
        "two_pairs": pairs(dice, 2),
        "three_of_a_kind": alike(dice, 3),
        "four_of_a_kind": alike(dice, 4),
        "small_straight": 15 * ("12345" in faces),
        "large_straight": 20 * ("23456" in faces),
        "chance": sum(dice),
    }
    if name == "yatzy":
        return points | {"full_house": three_and_two(dice), "yatzy": 50 * (shape == [5])}
    return points | {
        "three_pairs": pairs(dice, 3),
        "five_of_a_kind": alike(dice, 5),
        "full_straight": 21 * (faces == "123456"),
        "cabin": three_and_two(dice),
        "house": sum(dice) * (shape == [3, 3]),
        "tower": sum(dice) * (shape == [2, 4]),
        "yatzy": 100 * (shape == [6]),
    }


def points_in(rules, box, dice):
    return rules.points(rules.find_box(box), Dice.read(dice), rules.all_boxes)


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_hand_in_every_box(name):
    rules = sheet_rules(name)
    boxes = [box.name for box in rules.boxes]
    for dice, row in zip(all_hands(rules.dice_count), rules.score_table(), strict=True):
        expected = expected_points(name, dice)
        assert dict(zip(boxes, row, strict=True)) == expected, dice
        assert {box: points_in(rules, box, dice) for box in boxes} == expected, dice


@pytest.mark.parametrize(
    ("dice", "box", "in_yatzy", "in_yahtzee"),
    [
        ("12334", "small_straight", 0, 30),
        ("23453", "small_straight", 0, 30),
        ("34466", "small_straight", 0, 0),
        ("33345", "three_of_a_kind", 9, 18),
        ("33333", "four_of_a_kind", 12, 15),
        ("33333", "full_house", 0, 0),
    ],
)
def test_rolls_that_are_easy_to_get_wrong(dice, box, in_yatzy, in_yahtzee):
    assert points_in(sheet_rules("yatzy"), box, dice) == in_yatzy
    assert points_in(sheet_rules("yahtzee"), box, dice) == in_yahtzee


@pytest.mark.parametrize(
    ("name", "house_rule", "box", "dice", "without", "with_rule"),
    [
        ("yatzy", "four_alike_is_two_pairs", "two_pairs", "33331", 0, 12),
        ("yatzy", "four_alike_is_two_pairs", "two_pairs", "33333", 0, 12),
        ("maxi", "four_alike_is_two_pairs", "two_pairs", "556666", 22, 24),
        ("yatzy", "five_alike_is_house", "full_house", "33333", 0, 15),
        ("yahtzee", "five_alike_is_house", "full_house", "33333", 0, 25),
        ("maxi", "five_alike_is_house", "cabin", "333331", 0, 15),
    ],
)
def test_house_rules_let_one_face_do_for_two(name, house_rule, box, dice, without, with_rule):
    assert points_in(sheet_rules(name), box, dice) == without
    assert points_in(sheet_rules(name, {house_rule: True}), box, dice) == with_rule
