"""Each figure in an explanation, against plain enumeration."""

from dataclasses import replace
from itertools import product
from math import comb, prod
from types import SimpleNamespace

import pytest

from tests.advice.games import COACH, ENGINE, TABLES, advice, play, position, reviewed
from tests.advice.sheet.plain_play import ENDGAMES, PlainPlay, endgame
from tests.solver.slow_sheet import SlowSolver
from yatzy.advice.sheet.reasons import Reasons
from yatzy.games import find_game
from yatzy.games.dice import Dice
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules


def assert_true_of_the_turn(reason, asked, plain):
    rules, ends_in, scores_in, points = asked.rules, {}, {}, 0
    for (last, name), chance in plain.entries(asked, reason["move"]).items():
        entered = rules.points(rules.find_box(name), last.dice, last.open)
        ends_in[name] = ends_in.get(name, 0) + chance
        scores_in[name] = scores_in.get(name, 0) + chance * (entered > 0)
        points += chance * (entered + rules.extra_points(last.dice, last.yatzy_scored))
    assert reason["turn_points"] == pytest.approx(points)
    is_hold = reason["move"].startswith("hold")
    assert reason["points_now"] == (None if is_hold else entered)
    assert bool(reason["target"]) == (is_hold and any(scores_in.values()))
    if target := reason["target"]:
        assert target["chance"] == pytest.approx(scores_in[target["box"]])
        assert target["chance"] == pytest.approx(max(scores_in.values()))
    assert reason["ends_in"] == pytest.approx(ends_in)


def test_four_twos_and_one_roll_most_often_go_in_twos():
    why = advice(position("22223", 1), 4)["why"]["best"]
    assert why["move"] == "hold 2222"
    assert why["target"] == {"box": "twos", "chance": pytest.approx(5 / 6)}
    assert why["ends_in"] == pytest.approx({"twos": 5 / 6, "yatzy": 1 / 6})


@pytest.mark.parametrize("name", ENDGAMES)
def test_every_moves_reason_is_what_following_every_roll_gives(name):
    asked, table, plain = endgame(name)
    rules, reasons, slow = asked.rules, Reasons(asked, table), SlowSolver(asked.rules)
    for move, value in table.move_values(asked).items():
        reason, prospect = reasons.of(move, table), plain.after(asked, move)
        assert_true_of_the_turn(reason, asked, plain)
        bonus = rules.bonus * prospect.bonus_chance - rules.bonus_at(asked.upper)
        # Tables for six dice are rounded.
        assert value == pytest.approx(
            prospect.turn_points + prospect.later_points + bonus, abs=0.02
        )
        if rules.dice_count == 6:
            assert reason["bonus_chance"] is None
            continue
        assert reason["bonus_chance"] == pytest.approx(prospect.bonus_chance, abs=1e-5)
        if move.startswith("score"):
            without = asked.open & ~rules.box_bits[move.split()[1]]
            with_it, without_it = (
                slow.sheet_value(boxes, asked.upper, asked.yatzy_scored, 0)
                for boxes in (asked.open, without)
            )
            assert reason["box_worth"] == pytest.approx(with_it - without_it)


def plain_bonus_term(rules, open_boxes, upper):
    """Each open upper box gets one turn for its own face."""
    hit, faces = 1 - (5 / 6) ** 3, [box + 1 for box in rules.boxes_in(open_boxes) if box < 6]
    return sum(
        prod(comb(5, n) * hit**n * (1 - hit) ** (5 - n) for n in hits)
        * rules.bonus_at(upper + sum(map(int.__mul__, faces, hits)))
        for hits in product(range(6), repeat=len(faces))
    )


@pytest.mark.parametrize("dice", ["14566", "22345"])
def test_level_3s_hold_for_each_box_brings_the_figures_beside_it(dice):
    given = position(dice, 2, ["twos", "sixes", "full_house", "small_straight"], 40)
    asked = Position.read(given)
    rules = asked.rules
    for row in advice(given, 3)["boxes"]:
        name, box = row["box"], rules.find_box(row["box"])

        def advised(now, name=name):
            rows = COACH.advise(now.to_json(), 3, "en")["boxes"] if now.rolls_left else ()
            hold = next((each["hold"] for each in rows if each["box"] == name), None)
            return [f"hold {hold}" if hold else f"score {name}"]

        ended = PlainPlay(SimpleNamespace(move_values=advised)).entries(asked, *advised(asked))
        expectation = term = 0
        for (last, _), chance in ended.items():
            points = rules.points(box, last.dice, last.open)
            expectation += chance * points
            term += chance * plain_bonus_term(rules, last.open ^ 1 << box, 40 + points * (box < 6))
        assert row["expectation"] == pytest.approx(expectation)
        assert row["with_bonus"] == pytest.approx(expectation + term)


def test_a_review_explains_each_measures_verdict_by_that_measures_own_play():
    review, rules = reviewed(play(["naive"], seed=1)), sheet_rules("yatzy")
    players = {"optimal": TABLES.solved(rules), "yardstick": TABLES.yardstick(rules)}
    checked = 0
    for measure, player in players.items():
        plain = PlainPlay(player)
        for choice in review["players"][0]["choices"]:
            verdict = choice["other_measures"].get(measure, choice)
            for reason in verdict.get("why", {}).values():
                assert_true_of_the_turn(reason, Position.read(choice["position"]), plain)
                checked += 1
    assert checked > 40


@pytest.mark.parametrize("name", ["yatzy", "kniffel"])
def test_the_worked_example_and_the_tips_say_what_the_moves_give(name):
    game, rules = find_game(name), sheet_rules(name)
    shown = ENGINE.coach(game).explain(game.read_settings())
    example, tips = shown["example"], shown["tips"]
    rolled = [Dice.read(f"5555{face}") for face in range(1, 7)]
    yatzies = [rules.points(rules.yatzy_box, dice, rules.all_boxes) for dice in rolled]
    assert example["chance"] == pytest.approx(sum(map(bool, yatzies)) / 6)
    assert example["sure_points"] > example["expectation"] == pytest.approx(sum(yatzies) / 6)

    table = TABLES.solved(rules)
    plain, last = PlainPlay(table), Position.read(position("11111", 2, ["chance"], 0, name))
    whole_turn = plain.after(replace(last, rolls_left=3), "hold none")
    assert tips["chance_last"] == pytest.approx(whole_turn.turn_points)
    assert shown["turn_expectations"]["chance"] == pytest.approx(whole_turn.turn_points)
    for tip in tips["surplus"]:
        box = rules.find_box(tip["box"])
        points = (box + 1) * tip["count"]
        rest = table.sheet_value(rules.all_boxes & ~(1 << box), points)
        assert tip["expected_score"] == pytest.approx(points + rest)
    struck = {
        box: table.sheet_value(rules.all_boxes & ~bit, 0) for box, bit in rules.box_bits.items()
    }
    assert tips["cheapest_box"] == max(struck, key=struck.get)
    # "The number of sixes matters far more than the number of ones."
    ones, sixes = ([tip["bonus_chance"] for tip in tips["surplus"][at : at + 3]] for at in (0, 3))
    assert sixes[2] - sixes[0] > 2 * (ones[2] - ones[0]) > 0
