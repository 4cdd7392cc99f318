import pytest

from tests.advice.games import COACH, advice, position, positions_of_random_games
from yatzy.errors import IllegalMoveError
from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.position import Position


def question(given, move, level=1):
    return COACH.guard(given, level, move)


def test_a_reroll_that_risks_14_passes_and_one_that_risks_15_is_questioned():
    assert question(position("23446", 1, ["chance"]), "hold none") is None
    assert question(position("23456", 1, ["chance"]), "hold none") == {
        "kind": "reroll",
        "move": "hold none",
        "box": "chance",
        "points": 20,
        "worst_dice": "11111",
        "worst_points": 5,
    }


def test_how_unlikely_the_worst_outcome_is_plays_no_part():
    asked = question(position("12345", 2, ["small_straight"]), "hold 2345")
    assert (asked["points"], asked["worst_points"]) == (15, 0)


def test_an_entry_of_exactly_half_passes_and_one_under_half_is_questioned():
    boxes = ["fives", "chance"]
    assert question(position("55613", 0, boxes), "score fives") is None
    assert question(position("55614", 0, boxes), "score fives") == {
        "kind": "entry",
        "move": "score fives",
        "box": "chance",
        "points": 21,
        "move_box": "fives",
        "move_points": 10,
    }


def test_striking_out_is_not_questioned_when_nothing_scores():
    assert question(position("12346", 0, ["full_house", "yatzy"]), "score yatzy") is None


def test_under_a_forced_order_only_the_box_in_turn_can_be_given_up():
    given = position("66666", 2, ["ones", "sixes", "yatzy"], order="forced")
    assert question(given, "score ones") is None
    assert question(given, "hold none") is None
    given["open"] = ["sixes", "yatzy"]
    asked = question(given, "hold none")
    assert (asked["box"], asked["points"]) == ("sixes", 30)
    assert question(given, "hold 666") is None
    with pytest.raises(IllegalMoveError, match="score yatzy"):
        question(given, "score yatzy")


def test_the_extra_for_a_second_yatzy_is_risked_by_a_reroll_but_comes_with_any_box():
    given = position("22222", 1, ["ones", "chance"], 0, "kniffel") | {"yatzy_scored": True}
    assert question(given, "hold 2222")["points"] == 60
    assert question(given, "score ones")["points"] == 10


@pytest.mark.parametrize("move", ["roll", "hold 66", "hold 33355", "score ones"])
def test_an_illegal_move_is_refused(move):
    with pytest.raises(IllegalMoveError):
        question(position("33355", 1, ["chance"]), move)


def best_points(read, dice):
    rules = read.rules
    boxes = rules.boxes_in(rules.legal_boxes(read.open, dice))
    return max(rules.points(box, dice, read.open) for box in boxes)


def is_wasteful(read, move):
    """The guard's two cases, the slow and obvious way."""
    kind, name = move.split()
    if kind == "score":
        points = read.rules.points(read.rules.find_box(name), read.dice, read.open)
        return 2 * points < best_points(read, read.dice)
    held = Dice.read(name.replace("none", ""))
    outcomes = (Dice(held + rolled) for rolled in all_hands(5 - len(held)))
    now, *later = (
        best_points(read, dice) + read.rules.extra_points(dice, read.yatzy_scored)
        for dice in (read.dice, *outcomes)
    )
    return now - min(later) >= 15


@pytest.mark.parametrize(
    ("rules", "settings"),
    [("yatzy", {}), ("yatzy", {"order": "upper_first"}), ("yahtzee-hasbro", {})],
)
def test_the_guard_speaks_just_when_trying_every_outcome_says_so(rules, settings):
    spoke = set()
    for given in positions_of_random_games(rules, settings, games=1):
        read = Position.read(given)
        for move in read.legal_moves():
            asked = question(given, move)
            assert (asked is not None) == is_wasteful(read, move), (given, move)
            spoke.add(asked and asked["kind"])
    assert spoke == {None, "entry", "reroll"}


@pytest.mark.parametrize("level", [3, 4])
def test_what_the_level_recommends_is_never_questioned_and_all_else_still_is(level):
    spared = 0
    three_ones_for_the_bonus = position("11166", 0, ["ones", "chance"], 60)
    for given in (three_ones_for_the_bonus, *positions_of_random_games("yatzy", {}, games=4)):
        shown = advice(given, level)
        values = shown["moves"] if level == 4 else {shown["best"]["move"]: 0}
        for move in Position.read(given).legal_moves():
            plain = question(given, move)
            assert question(given, move, 2) == plain
            if values.get(move) == max(values.values()):
                assert question(given, move, level) is None
                spared += plain is not None
            else:
                assert question(given, move, level) == plain
    assert spared


@pytest.mark.parametrize("level", [1, 3, 4])
def test_all_questions_at_once_are_those_about_each_move(level):
    asked = 0
    for given in positions_of_random_games("yatzy", {}, games=1):
        each = {move: question(given, move, level) for move in Position.read(given).legal_moves()}
        at_once = COACH.guard_all(given, level)
        assert at_once == {move: one for move, one in each.items() if one}
        asked += len(at_once)
    assert asked > 100
