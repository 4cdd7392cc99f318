import pytest

from yatzy.games.dice import Dice
from yatzy.games.ten_thousand.rules import ten_thousand_rules


@pytest.mark.parametrize(
    ("settings", "dice", "points"),
    [
        ({}, "1", 100),
        ({}, "1155", 300),
        ({}, "111", 1000),
        ({}, "222", 200),
        ({}, "44444", 1600),
        ({}, "111111", 8000),
        ({}, "222666", 800),
        ({}, "223344", 1500),
        ({}, "123456", 2000),
        ({}, "22", None),
        ({}, "1333356", None),
        ({}, "222233", None),
        ({}, "222255", 500),
        ({"four_and_pair_is_three_pairs": True}, "222233", 1500),
        ({"four_and_pair_is_three_pairs": True}, "111155", 2100),
        ({"many_alike": "fixed"}, "1111", 1100),
        ({"many_alike": "fixed"}, "2222", 1000),
        ({"many_alike": "fixed"}, "66666", 2000),
        ({"many_alike": "fixed"}, "111111", 3000),
        ({"many_alike": "none"}, "2222", None),
        ({"many_alike": "none"}, "222222", 400),
        ({"six_ones": "10 000"}, "111111", 10_000),
        ({"straight": 2500}, "123456", 2500),
        ({"straight": 0}, "123456", None),
        ({"three_pairs": 0}, "223344", None),
        ({"dice": 5}, "12345", None),
    ],
    ids=str,
)
def test_dice_set_aside_count_at_their_best_if_all_score(settings, dice, points):
    assert ten_thousand_rules(settings).scoring.table.get(Dice(map(int, dice))) == points


def test_the_chance_of_a_bust():
    scoring = ten_thousand_rules().scoring
    chances = [scoring.bust_chance(count) for count in range(1, 7)]
    assert chances == pytest.approx([2 / 3, 4 / 9, 5 / 18, 17 / 108, 25 / 324, 5 / 216])


def test_a_roll_offers_every_part_that_scores():
    choices = ten_thousand_rules().scoring.choices(Dice.read("133356"))
    assert {str(kept): points for kept, points in choices.items()} == {
        "1": 100,
        "5": 50,
        "15": 150,
        "333": 300,
        "1333": 400,
        "3335": 350,
        "13335": 450,
    }
