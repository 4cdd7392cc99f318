import pytest

from tests.games.play import Match
from yatzy.errors import IllegalMoveError, InvalidInputError
from yatzy.games import GAMES
from yatzy.games.ten_thousand.position import Position

BUST = "223346"


def match(**options):
    return Match(GAMES["ten-thousand"], **options)


def bank_a_thousand(game):
    return game.play("roll", "111234").play("bank 111")


def refusal(game, move):
    with pytest.raises(IllegalMoveError) as caught:
        game.play(move)
    return caught.value


def test_a_turn_adds_up_and_all_dice_come_back_when_all_have_scored():
    game = match().play("roll", "133356").play("hold 13335", "5").play("hold 5", "555234")
    assert game.view["current"]["points"] == 500
    assert game.view["current"]["set_aside"] == []
    assert game.play("bank 555").totals == (1000,)


def test_combinations_count_within_one_roll():
    game = match().play("roll", "222346").play("hold 222", "215")
    assert refusal(game, "hold 12").details == {"dice": "2"}


def test_a_bust_loses_the_turn_but_not_the_bank():
    game = bank_a_thousand(match()).play("roll", "111234").play("hold 111", "234")
    assert game.totals == (1000,)
    assert game.happenings[-1] == {"kind": "bust", "seat": 0, "points": 1000}
    assert game.legal == ["roll"]


def test_illegal_moves_name_the_rule():
    game = match()
    assert refusal(game, "bank 1").code == "roll_first"
    game.play("roll", "133356")
    assert refusal(game, "roll").code == "set_aside_first"
    assert refusal(game, "hold none").code == "set_aside_first"
    assert refusal(game, "hold 11").code == "dice_not_there"
    assert refusal(game, "hold 33").code == "does_not_score"
    assert refusal(game, "bank 13335").code == "below_opening"


def test_after_the_opening_only_the_minimum_applies():
    game = bank_a_thousand(match(turn_minimum=350)).play("roll", "133356")
    assert refusal(game, "bank 333").code == "below_minimum"
    assert game.play("bank 3335").totals == (1350,)


@pytest.mark.parametrize(
    ("ending", "later_turns"), [("first", []), ("finish_round", [0]), ("last_turn", [0, 1])]
)
def test_the_ending_says_who_plays_on_after_the_target(ending, later_turns):
    game = bank_a_thousand(match(players=3, first=1, target=1000, ending=ending).play("roll", BUST))
    turns = []
    while game.turn is not None:
        assert game.view["last_round"]
        turns.append(game.turn)
        game.play("roll", BUST)
    assert turns == later_turns
    assert game.game.places(game.state) == (2, 2, 1)


def test_equal_totals_share_the_win():
    game = bank_a_thousand(bank_a_thousand(match(players=2, target=1000)))
    assert game.game.places(game.state) == (1, 1)


def test_a_change_of_rules_waits_for_the_end_of_the_turn():
    game = match().play("roll", "223344").change(three_pairs=0)
    assert game.view["rules_change_waits"]
    assert game.play("bank 223344").play("roll", "223344").totals == (1500,)
    assert game.happenings[-1]["kind"] == "bust"


def test_a_position_lists_totals_from_the_player_who_began():
    game = bank_a_thousand(match(players=3, first=2)).play("roll", "133356")
    position = game.game.position(game.state, 0)
    assert (position["totals"], position["seat"]) == ([1000, 0, 0], 1)
    assert Position.read(position) == game.state.position()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"dice": BUST}, "nothing in 223346 scores"),
        ({"dice": "15"}, "turn_points is at least 200"),
        ({"dice": ""}, "expected 1 to 6 dice"),
        ({"settings": {"dice": 5}}, "expected 1 to 5 dice"),
        ({"turn_points": 125}, "a multiple of 50"),
        ({"totals": [0, -50]}, "a multiple of 50"),
        ({"totals": [0] * 7}, "at most 6 players"),
        ({"totals": [0, 0], "seat": 2}, "from 0 to 1"),
        ({"settings": {"target": 10_001}}, "a multiple of 50 from 50 to 20000"),
    ],
    ids=str,
)
def test_a_bad_position_names_the_cause(fault, cause):
    with pytest.raises(InvalidInputError, match=cause):
        Position.read({"dice": "133356"} | fault)


def test_a_bust_is_in_the_view_until_its_players_next_turn_ends():
    game = match(players=2).play("roll", "111234").play("hold 111", "432")
    bust = game.view["previous"]
    assert (bust["faces"], bust["points"]) == ([4, 3, 2], 1000)
    assert [each["bust"] for each in bank_a_thousand(game).view["scores"]] == [bust, None]
    assert [each["bust"] for each in bank_a_thousand(game).view["scores"]] == [None, None]
