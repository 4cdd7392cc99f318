import pytest

from yatzy.errors import InvalidInputError
from yatzy.games import GAMES

YATZY = GAMES["yatzy"]


def test_settings_are_read_as_people_type_them():
    typed = {"ORDER": "Upper first", "bonus-threshold": " 42", "five_alike_is_house": "Yes"}
    assert YATZY.read_settings(typed) == YATZY.read_settings() | {
        "order": "upper_first",
        "bonus_threshold": 42,
        "five_alike_is_house": True,
    }


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"colour": "red"}, "unknown setting 'colour'; choose from order, bonus_threshold"),
        ({"order": "any"}, "order cannot be 'any'; choose from free, forced, upper_first"),
        ({"order": ["free"]}, "order cannot be"),
        ({"bonus": -1}, "a whole number from 0 to 1000"),
        ({"bonus": True}, "a whole number"),
        ({"bonus": 1.5}, "a whole number"),
        ({"bonus": 10**5000}, "a whole number"),
        ({"order": 10**5000}, "order cannot be"),
        ({"joker": "forced"}, "choose from none"),
        ({"five_alike_is_house": 2}, "choose from false, true"),
        (["order"], "an object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setting_is_refused_with_the_choices(settings, cause):
    with pytest.raises(InvalidInputError, match=cause):
        YATZY.read_settings(settings)
