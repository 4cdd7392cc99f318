import json
import math

import pytest

from tests.advice.games import COACH, ENGINE, advice, position, positions_of_random_games
from yatzy.games import find_game
from yatzy.games.dice import all_hands
from yatzy.games.sheet.position import Position

RULES = [
    ("yatzy", {}),
    ("yatzy", {"order": "forced"}),
    ("yahtzee", {"order": "upper_first"}),
    ("yahtzee-hasbro", {}),
    ("kniffel", {}),
]
FIVE_FIVES_AGAIN = position("55555", 2, ["ones", "fives", "chance"], 20, "yahtzee-hasbro")
POSITIONS = [
    FIVE_FIVES_AGAIN,
    position("123456", 5, ["sixes", "tower", "chance", "yatzy"], 60, "maxi"),
    *(each for rules in RULES for each in positions_of_random_games(*rules, games=2)),
]


def names(candidates):
    return [each["box"] for each in candidates["candidates"]]


def test_level_1_reveals_nothing():
    assert advice(position("33355", 2), 1) == {}


def test_level_2_has_the_three_highest_plain_expectations_and_nothing_else():
    for given in POSITIONS:
        shown, legal = advice(given, 2), Position.read(given).legal_moves()
        plain = {
            row["box"]: row["expectation"]
            for row in advice(given, 3)["boxes"]
            if f"score {row['box']}" in legal
        }
        assert list(shown) == ["candidates"]
        assert shown["candidates"] == [{"box": it, "expectation": plain[it]} for it in names(shown)]
        highest = sorted(plain.values())[-3:]
        assert sorted(plain[box] for box in names(shown)) == pytest.approx(highest)


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", ["chance", "fives", "full_house"]),
        ("nb", ["fives", "full_house", "chance"]),
        ("no-NO", ["fives", "full_house", "chance"]),
        ("xx", ["chance", "fives", "full_house"]),
    ],
)
def test_level_2_is_in_the_alphabetical_order_of_the_language_whichever_is_best(language, order):
    for dice in ("33355", "55561", "66641"):
        given = position(dice, 0, ["fives", "full_house", "chance"], 40)
        assert names(advice(given, 2, language)) == order


def test_level_2_does_not_betray_the_bonus_term():
    boxes = ["ones", "twos", "threes", "fours", "chance"]
    shown = [advice(position("55566", 0, boxes, upper), 2) for upper in (0, 33, 44, 55)]
    assert all(each == shown[0] for each in shown)


def test_under_a_forced_order_levels_2_and_3_name_the_one_box():
    given = position("66666", 2, ["twos", "sixes", "yatzy"], 3, order="forced")
    assert names(advice(given, 2)) == ["twos"]
    assert advice(given, 3)["best"] == {"box": "twos", "hold": "none", "move": "hold none"}


def test_level_3_gives_the_worked_example():
    rows = advice(position("55552", 1, ["fives", "yatzy"], 0), 3)["boxes"]
    assert [(row["box"], row["hold"]) for row in rows] == [("fives", "5555"), ("yatzy", "5555")]
    assert [row["expectation"] for row in rows] == pytest.approx([20 + 5 / 6, 50 / 6])


def test_level_3_is_ordered_with_the_bonus_and_recommends_what_one_step_plays():
    for given in POSITIONS:
        shown = advice(given, 3)
        assert set(shown) == {"best", "boxes"}
        with_bonus = [round(row["with_bonus"], 8) for row in shown["boxes"]]
        assert with_bonus == sorted(with_bonus, reverse=True)
        assert shown["best"]["move"] == COACH.choose_move(given, "one-step", 0)
        legal = Position.read(given).legal_moves()
        for row in shown["boxes"]:
            assert set(row) == {"box", "hold", "expectation", "with_bonus"}
            assert (f"hold {row['hold']}" if row["hold"] else f"score {row['box']}") in legal


def test_level_3_counts_a_bonus_that_the_entry_earns():
    rows = advice(position("66612", 0, ["sixes", "chance"], 45), 3)["boxes"]
    assert [(row["box"], row["expectation"]) for row in rows] == [("sixes", 18), ("chance", 21)]
    assert rows[0]["with_bonus"] == 68


def test_level_4_has_every_legal_move_and_recommends_what_optimal_plays():
    for given in POSITIONS:
        shown = advice(given, 4)
        values = shown["moves"]
        assert sorted(values) == sorted(Position.read(given).legal_moves())
        assert list(values.values()) == sorted(values.values(), reverse=True)
        assert shown["best"] == shown["why"]["best"]["move"] == next(iter(values))
        assert shown["best"] == COACH.choose_move(given, "optimal", 0)
        assert shown["total"] == given.get("total", 0)
        if runner_up := shown["why"]["runner_up"]:
            assert values[runner_up["move"]] < values[shown["best"]]
        json.dumps(shown, allow_nan=False)


def test_a_holds_reason_is_the_box_played_for_and_the_chance_of_it():
    why = advice(position("55552", 1, ["yatzy"], 63), 4)["why"]["best"]
    assert (why["move"], why["points_now"], why["bonus_chance"]) == ("hold 5555", None, 1)
    assert why["target"] == {"box": "yatzy", "chance": pytest.approx(1 / 6)}
    assert why["turn_points"] == pytest.approx(50 / 6)


def test_an_entrys_reason_is_its_points_the_bonus_chance_and_the_worth_of_its_box():
    why = advice(position("66612", 0, ["sixes", "chance"], 45), 4)["why"]
    best, other = why["best"], why["runner_up"]
    assert (best["move"], best["points_now"], best["bonus_chance"]) == ("score sixes", 18, 1)
    hit = 1 - (5 / 6) ** 3
    three_or_more = sum(math.comb(5, n) * hit**n * (1 - hit) ** (5 - n) for n in (3, 4, 5))
    assert (other["move"], other["points_now"]) == ("score chance", 21)
    assert other["bonus_chance"] == pytest.approx(three_or_more, abs=1e-5)
    both, chance_alone = (
        sum(
            dice.chance() * max(COACH.move_values(position(str(dice), 2, boxes, 45)).values())
            for dice in all_hands(5)
        )
        for boxes in (["sixes", "chance"], ["chance"])
    )
    assert best["box_worth"] == pytest.approx(both - chance_alone)


def figures(rules, **settings):
    game = find_game(rules)
    return ENGINE.coach(game).explain(game.read_settings(settings))


def test_the_explanations_figures_are_the_known_ones():
    shown = figures("yatzy")
    assert (shown["hands"], shown["holds"]) == (252, 462)
    example = shown["example"]
    assert (example["points"], example["sure_points"]) == (50, 20)
    assert example["expectation"] == pytest.approx(50 / 6)
    assert shown["bonus_term"] == pytest.approx(2.17879, abs=1e-5)
    assert shown["turn_expectations"]["two_pairs"] == pytest.approx(11.9075, abs=1e-4)
    assert shown["par"] == pytest.approx(248.439989378)
    assert shown["bonus_rate"] == pytest.approx(0.898, abs=5e-4)
    assert shown["tips"]["pair_or_draw"]["pair_score"] > shown["tips"]["pair_or_draw"]["draw_score"]


def test_the_explanation_builds_no_large_table_and_has_no_tips_under_a_forced_order():
    maxi = figures("maxi", bonus=99)
    assert (maxi["hands"], maxi["holds"], maxi["par"], maxi["tips"]) == (462, 924, None, None)
    assert figures("yatzy", order="forced")["tips"] is None
