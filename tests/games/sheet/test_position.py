import pytest

from yatzy.errors import InvalidInputError
from yatzy.games.sheet.position import Position

CLEAN = {
    "rules": "yatzy",
    "open": ["fives", "full_house", "yatzy"],
    "upper": 43,
    "dice": "33355",
    "rolls_left": 1,
}


@pytest.mark.parametrize(
    "spelling",
    [
        {"rules": "YATZY", "comment": "ignored"},
        {"open": ["Femmere", "hus", "YATZY"]},
        {"open": ["Yahtzee", "Full House", "fives"]},
        {"open": "fives, full house, yatzy"},
        {"open": "fives full_house yatzy"},
        {"upper": "43", "rolls_left": 1.0},
        {"settings": None, "yatzy_scored": None},
        {"settings": {"order": "Free"}, "yatzy_scored": "no"},
    ],
    ids=str,
)
def test_a_position_is_read_however_it_is_spelled(spelling):
    assert Position.read(CLEAN | spelling) == Position.read(CLEAN)


def test_keys_are_read_in_any_letter_case():
    shouted = {key.upper().replace("_", "-"): value for key, value in CLEAN.items()}
    assert Position.read(shouted) == Position.read(CLEAN)


def test_a_position_survives_json():
    position = Position.read(CLEAN | {"settings": {"bonus": 20}, "total": 180})
    assert Position.read(position.to_json()) == position


@pytest.mark.parametrize(
    ("fault", "field", "cause"),
    [
        ({"dice": "33357"}, "dice", "1 to 6"),
        ({"dice": "3335"}, "dice", "expected 5 dice"),
        ({"dice": None}, "dice", "lacks dice"),
        ({"open": ["tower"]}, "open", "unknown box 'tower'; choose from ones"),
        ({"open": ["fives", "Femmere"]}, "open", "fives is listed twice"),
        ({"open": []}, "open", "the sheet is full"),
        ({"open": 5}, "open", "a list of boxes"),
        ({"upper": 81}, "upper", "the most is 80"),
        ({"open": ["ones", "twos", "threes", "fours", "fives"], "upper": 7}, "upper", "6 and 12"),
        ({"upper": None}, "upper", "lacks upper"),
        ({"rolls_left": 3}, "rolls_left", "from 0 to 2"),
        ({"yatzy_scored": True}, "yatzy_scored", "while the box yatzy is open"),
        ({"settings": {"wind": 3}}, "settings", "unknown setting"),
    ],
    ids=str,
)
def test_a_bad_position_names_the_field_and_the_cause(fault, field, cause):
    with pytest.raises(InvalidInputError, match=cause) as refusal:
        Position.read(CLEAN | fault)
    assert refusal.value.field == field
