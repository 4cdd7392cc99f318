"""Positions with an aim: how they are read, and what the coach says of them."""

import numpy as np
import pytest

import yatzy
from tests.advice.games import COACH, advice, positions_of_random_games
from tests.solver.slow_contest import SlowContest
from yatzy.errors import InvalidInputError
from yatzy.games.fields import Fields
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.so_far import SheetSoFar

BOTH_LEFT = {"open": ["chance", "yatzy"], "upper": 63}
AHEAD = BOTH_LEFT | {"total": 220}
BEHIND = BOTH_LEFT | {"total": 190, "dice": "11166", "rolls_left": 2}
TO_WIN = BEHIND | {"aim": "win", "opponents": [AHEAD]}
FINISHED = {"open": [], "upper": 63, "total": 220}
ONE_LEFT = {"open": ["chance"], "upper": 63, "total": 220}


def test_without_an_aim_the_other_keys_change_nothing():
    plain = COACH.weigh(BOTH_LEFT | {"dice": "11166", "rolls_left": 2})
    assert (plain["unit"], plain["exact"]) == ("points", True)
    for aim in ({}, {"aim": "Points"}):
        assert COACH.weigh(BEHIND | {"total": 1, "target": "?", "opponents": 7} | aim) == plain


def test_level_4_says_where_the_aims_disagree():
    told = advice(TO_WIN, 4)
    assert (told["best"], told["unit"], told["exact"]) == ("hold 111", "chance", True)
    assert told["points"] == COACH.move_values(BEHIND)
    disagreement = told["disagreement"]
    assert (disagreement["safe"], disagreement["payoff"]["box"]) == ("hold 66", "yatzy")
    # Each of two dice has two tries at a one.
    assert disagreement["payoff"]["chance"] == pytest.approx((11 / 36) ** 2, abs=0.003)
    theirs = 220 + COACH.sheet_value(BOTH_LEFT)
    assert disagreement["lead"] == pytest.approx(190 + told["points"]["hold 66"] - theirs)
    assert advice(TO_WIN | {"total": 220}, 4)["disagreement"] is None


def test_lower_levels_ignore_the_aim():
    for level in (1, 2, 3):
        assert advice(TO_WIN, level) == advice(BEHIND, level)


def test_the_guard_spares_the_move_that_the_aim_calls_for():
    needs_a_yatzy = BEHIND | {"dice": "23456", "open": ["large_straight", "yatzy"]}
    aimed = needs_a_yatzy | {"aim": "target", "target": 235}
    best = advice(aimed, 4)["best"]
    assert best in COACH.guard_all(needs_a_yatzy, 4)
    assert best in COACH.guard_all(aimed, 3)
    assert best not in COACH.guard_all(aimed, 4)


def test_the_champion_plays_to_win_and_alone_for_points():
    assert COACH.choose_move(TO_WIN, "champion", 0) == "hold 111"
    assert COACH.choose_move(TO_WIN, "optimal", 0) == "hold 66"
    assert COACH.choose_move(BEHIND, "champion", 0) == "hold 66"
    assert COACH.game.read_player(None) == "optimal"
    alone = [yatzy.simulate(player=it, games=5).histogram for it in ("champion", None)]
    assert alone[0] == alone[1]


def test_the_chances_come_by_seat():
    standings = {"sheets": [AHEAD | {"open": ["chance"]}, BOTH_LEFT | {"total": 190}], "turn": 1}
    rules = sheet_rules("yatzy")
    chance, yatzy_box = (1 << rules.find_box(box) for box in ("chance", "yatzy"))
    sheets = SheetSoFar(chance | yatzy_box, 63, False, 190), SheetSoFar(chance, 63, False, 220)
    before = COACH.chances(standings)
    assert before == {
        "chances": pytest.approx(SlowContest(rules).chances(sheets)[::-1]),
        "exact": True,
    }
    rolled = COACH.chances(standings | {"dice": "11166", "rolls_left": 2})
    best = max(COACH.move_values(TO_WIN | {"opponents": [ONE_LEFT]}).values())
    assert rolled["chances"] == pytest.approx([1 - best, best])


def test_the_library_takes_an_aim_as_people_write_it():
    opponent = {"Open": "Sjanse, Yatzy", "upper": np.int64(63), "total": "220"}
    moves = yatzy.advise(
        "11166", rolls_left=2, aim="WIN", total=190, opponents=(opponent,), **BOTH_LEFT
    )
    assert (moves, moves.unit, moves.exact) == (COACH.move_values(TO_WIN), "chance", True)
    assert not yatzy.advise("11166", rolls_left=2, aim="win", opponents=[{}]).exact


@pytest.mark.parametrize("rules", ["yatzy", "yahtzee-hasbro", "maxi"])
def test_every_total_that_a_game_gives_is_taken(rules):
    for given in positions_of_random_games(rules, {"bonus_threshold": 12}, 3):
        sheet = SheetSoFar.read(sheet_rules(rules, given["settings"]), Fields(given, "sheet"))
        assert sheet.total == given["total"]


ALL_BUT_A_STRAIGHT = [it for it in sheet_rules("yatzy").box_bits if it != "small_straight"]


@pytest.mark.parametrize(
    ("changes", "code", "field", "words"),
    [
        ({"aim": "fun"}, "unknown_aim", "aim", "points, target, win"),
        ({"aim": "target"}, "missing_field", "target", "lacks target"),
        ({"aim": "target", "target": -1}, "bad_number", "target", "from 0"),
        ({"total": None}, "missing_field", "total", "lacks total"),
        ({"total": 100}, "impossible_total", "total", "total of 100; the least is 113"),
        ({"total": 300}, "impossible_total", "total", "the most is 252"),
        (
            {"open": ALL_BUT_A_STRAIGHT, "upper": 0, "total": 7},
            "impossible_total",
            "total",
            "the nearest are 0 and 15",
        ),
        ({"opponents": None}, "missing_field", "opponents", "lacks opponents"),
        ({"opponents": []}, "bad_opponents", "opponents", "1 to 5"),
        ({"opponents": [AHEAD] * 6}, "bad_opponents", "opponents", "1 to 5"),
        ({"opponents": [220]}, "bad_opponents", "opponents[0]", "JSON object"),
        ({"opponents": [FINISHED]}, "impossible_open_count", "opponents[0].open", "1 or 2"),
        ({"opponents": [{}]}, "impossible_open_count", "opponents[0].open", "15 open boxes"),
        (
            {"opponents": [ONE_LEFT, AHEAD]},
            "impossible_open_count",
            "opponents[1].open",
            "opponent 2: 2 open boxes cannot be, since an earlier opponent has 1",
        ),
        ({"opponents": [AHEAD | {"total": 62}]}, "impossible_total", "opponents[0].total", "62"),
        ({"opponents": [AHEAD | {"upper": 200}]}, "impossible_upper", "opponents[0].upper", "200"),
        (
            {"opponents": [AHEAD | {"saved_rolls": 1}]},
            "bad_number",
            "opponents[0].saved_rolls",
            "0",
        ),
    ],
)
def test_what_cannot_be_is_named(changes, code, field, words):
    with pytest.raises(InvalidInputError) as raised:
        COACH.weigh(TO_WIN | changes)
    assert (raised.value.code, raised.value.field) == (code, field)
    assert words in raised.value.message
