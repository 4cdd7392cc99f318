"""Adds up one column that someone has filled in by hand, as with real dice."""

from collections.abc import Mapping

from yatzy.errors import must_be
from yatzy.games.dice import Dice
from yatzy.games.fields import Fields
from yatzy.games.settings import read_number
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules, points_by_hand
from yatzy.games.sheet.shapes import Tally
from yatzy.games.sheet.so_far import HIGHEST_TOTAL
from yatzy.games.sheet.state import Sheet
from yatzy.games.sheet.view import previews, sheet_view

_REROLLS = ROLLS_A_TURN - 1


def tally(given: object) -> Tally:
    """From a FilledSheet. Raises InvalidInputError with the field."""
    fields = Fields(given, "sheet")
    rules = sheet_rules(fields.get("rules", "yatzy"), fields.get("settings"))
    sheet = Sheet(_read_scores(rules, fields.get("scores", {})))
    filled, scored = len(rules.boxes) - sheet.open.bit_count(), sheet.yatzy_scored(rules)

    # Each other entry may have been a further Yatzy, and each turn may have saved its rerolls.
    extras = sorted({rules.extra_yatzy * count for count in range(filled if scored else 1)})
    claimed = fields.number("extra", most=HIGHEST_TOTAL, default=0)
    sheet = sheet._replace(extra=max(each for each in extras if each <= claimed))
    most_rolls = _REROLLS + rules.most_saved(sheet.open)
    rolls_left = min(fields.number("rolls_left", most=HIGHEST_TOTAL, default=_REROLLS), most_rolls)

    dice = Dice.read(fields.get("dice"), count=rules.dice_count) if "dice" in fields else None
    position = None
    if dice and sheet.open:
        total = sheet.total(rules)
        position = Position(rules, sheet.open, sheet.upper, dice, rolls_left, scored, total)
    return {
        "column": sheet_view(rules, sheet),
        "possible_extras": extras,
        "rolls_left": rolls_left,
        "possible_rolls_left": list(range(most_rolls + 1)),
        "position": position.to_json() if position else None,
        "previews": previews(rules, sheet.open, dice) if dice else {},
        "extra_after_entry": sheet.extra + (rules.extra_points(dice, scored) if dice else 0),
        "rolls_left_after_entry": _REROLLS + rolls_left * rules.saves_rolls,
    }


def _read_scores(rules: SheetRules, given: object) -> tuple[int | None, ...]:
    if not isinstance(given, Mapping):
        raise must_be("bad_scores", "scores", "a JSON object", given)
    scores: list[int | None] = [None] * len(rules.boxes)
    for name, written in given.items():
        number = rules.find_box(name, field="scores")
        box = rules.boxes[number]
        points = read_number(written, range(HIGHEST_TOTAL), box.name)
        if points and points not in points_by_hand(box.scoring, rules.dice_count).values():
            raise must_be("impossible_points", box.name, "what some roll gives there", written)
        scores[number] = points
    return tuple(scores)
