"""One player's choice after a roll: all that the solver needs to know, and its JSON form."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from yatzy.errors import InvalidInputError
from yatzy.games.dice import Dice
from yatzy.games.fields import Fields
from yatzy.games.sheet.moves import Hold
from yatzy.games.sheet.rule_sets import portable_settings, sheet_rules
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules
from yatzy.games.sheet.shapes import SheetPosition
from yatzy.games.sheet.so_far import HIGHEST_TOTAL, read_open_boxes, read_upper, read_yatzy_scored


@dataclass(frozen=True, slots=True)
class Position:
    rules: SheetRules
    # A bit mask of the open boxes.
    open: int
    upper: int
    dice: Dice
    # Saved rolls included.
    rolls_left: int
    yatzy_scored: bool = False
    # The grand total so far, where known. It changes no move's points.
    total: int | None = None
    # As in SheetSoFar.
    extra: int = 0

    @classmethod
    def read(cls, given: object, *, is_rolled: bool = True) -> Self:
        """From a JSON object, however it is spelled. Raises InvalidInputError with the field.

        Without `open` the sheet is empty. `upper` may be left out while no upper box is filled.
        Before the roll there are no dice, and `saved_rolls` takes the place of `rolls_left`.
        """
        fields = Fields(given, "position" if is_rolled else "sheet")
        rules = sheet_rules(fields.get("rules", "yatzy"), fields.get("settings"))
        if not (boxes := read_open_boxes(rules, fields.get("open"))):
            cause = 'the sheet is full: with no open box there is no move; an empty one has ["all"]'
            raise InvalidInputError("full_sheet", cause, field="open")
        upper, most_saved = read_upper(rules, boxes, fields), rules.most_saved(boxes)
        if is_rolled:
            dice = Dice.read(fields.required("dice"), count=rules.dice_count)
            rolls_left = fields.number("rolls_left", most=ROLLS_A_TURN - 1 + most_saved)
        else:
            dice = Dice()
            rolls_left = ROLLS_A_TURN + fields.number("saved_rolls", most=most_saved, default=0)
        scored = read_yatzy_scored(rules, boxes, fields)
        total = fields.number("total", most=HIGHEST_TOTAL) if "total" in fields else None
        extra = fields.number("extra", most=HIGHEST_TOTAL) if "extra" in fields else 0
        return cls(rules, boxes, upper, dice, rolls_left, scored, total, extra)

    def to_json(self) -> SheetPosition:
        position: SheetPosition = {
            "rules": self.rules.name,
            "settings": portable_settings(self.rules),
            "open": self.rules.names_in(self.open),
            "upper": self.upper,
            "dice": str(self.dice),
            "rolls_left": self.rolls_left,
            "yatzy_scored": self.yatzy_scored,
        }
        if self.extra:
            position["extra"] = self.extra
        return position if self.total is None else {**position, "total": self.total}

    def legal_moves(self) -> list[str]:
        return legal_moves(self.rules, self.open, self.dice, self.rolls_left)


def legal_moves(rules: SheetRules, open_boxes: int, dice: Dice, rolls_left: int) -> list[str]:
    """Every legal entry, then every hold."""
    legal = rules.legal_boxes(open_boxes, dice)
    entries = [move for move, bit in rules.entry_bits.items() if legal & bit]
    return [*entries, *_hold_moves(dice)] if rolls_left else entries


@cache
def _hold_moves(dice: Dice) -> tuple[str, ...]:
    return tuple(str(Hold(kept)) for kept in dice.holds())
