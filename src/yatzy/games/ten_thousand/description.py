"""The rules of 10 000 as data, with examples, for the page that explains them."""

from yatzy.games.dice import Dice
from yatzy.games.settings import Settings
from yatzy.games.ten_thousand.rules import NAME, ten_thousand_rules
from yatzy.games.ten_thousand.shapes import TenThousandDescription

_EXAMPLES = {
    "one": "1",
    "five": "5",
    "three_ones": "111",
    "three_alike": "444",
    "four_alike": "4444",
    "five_alike": "44444",
    "six_alike": "444444",
    "six_ones": "111111",
    "two_triplets": "222666",
    "three_pairs": "223366",
    "four_and_pair": "333366",
    "straight": "123456",
}
_WORKED_ROLL = Dice.read("133356")


def describe(settings: Settings) -> TenThousandDescription:
    rules = ten_thousand_rules(settings)
    scoring = rules.scoring
    roll = Dice(_WORKED_ROLL[: rules.dice_count])
    return {
        "name": NAME,
        "settings": dict(rules.settings),
        "dice_count": rules.dice_count,
        "combinations": [
            {"name": name, "dice": dice, "points": scoring.table[Dice.read(dice)]}
            for name, dice in _EXAMPLES.items()
            if Dice.read(dice) in scoring.table
        ],
        "bust_chances": [scoring.bust_chance(n) for n in range(1, rules.dice_count + 1)],
        "example": {
            "dice": str(roll),
            "choices": {str(kept): points for kept, points in scoring.choices(roll).items()},
        },
    }
