"""What a turn is played for when it is not points: a target, or the win."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self, get_args

from yatzy.errors import InvalidInputError, must_be
from yatzy.games.fields import Fields
from yatzy.games.interface import Aim
from yatzy.games.names import one_of
from yatzy.games.settings import read_list
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import sheet_rules
from yatzy.games.sheet.rules import ROLLS_A_TURN, SheetRules
from yatzy.games.sheet.so_far import HIGHEST_TOTAL, SheetSoFar, read_open_boxes

MOST_OPPONENTS = 5
_AIMS = get_args(Aim)


class Contest(NamedTuple):
    rules: SheetRules
    # Of whoever is to move, and then of the others in the order of play.
    sheets: tuple[SheetSoFar, ...]
    # For a player alone.
    target: int | None = None
    # An estimate will do while the table for a far target is being built.
    at_once: bool = False

    @classmethod
    def read(cls, given: object, position: Position) -> Self | None:
        """From the JSON that gave the position. None if that is played for points."""
        fields, rules = Fields(given, "position"), position.rules
        if (aim := one_of(fields.get("aim", "points"), _AIMS, "aim")) == "points":
            return None
        own = SheetSoFar.read(rules, fields)._replace(saved_rolls=saved_of(position.rolls_left))
        if aim == "target":
            return cls(
                rules, (own,), fields.number("target", most=HIGHEST_TOTAL), fields.flag("at_once")
            )
        return cls.against(rules, own, fields.required("opponents"))

    @classmethod
    def against(cls, rules: SheetRules, own: SheetSoFar, opponents: object) -> Self:
        if not isinstance(opponents, list | tuple) or not 1 <= len(opponents) <= MOST_OPPONENTS:
            wanted = f"a list of 1 to {MOST_OPPONENTS} sheets"
            raise must_be("bad_opponents", "opponents", wanted, opponents)
        sheets = [own]
        for index, given in enumerate(opponents):
            if not isinstance(given, Mapping):
                raise must_be("bad_opponents", f"opponents[{index}]", "a JSON object", given)
            try:
                sheets.append(_read_opponent(rules, Fields(given, "opponent"), sheets))
            except InvalidInputError as error:
                place, field = f"opponent {index + 1}", f"opponents[{index}].{error.field}"
                raise error.at(place, field=field, opponent=index + 1) from None
        return cls(rules, tuple(sheets))


def read_standings(given: object) -> tuple[Contest, int, Position | None]:
    """From SheetStandings: the contest, the seat to move, and its choice if it has rolled."""
    fields = Fields(given, "standings")
    rules = sheet_rules(fields.get("rules", "yatzy"), fields.get("settings"))
    sheets = read_list(
        fields.required("sheets"), MOST_OPPONENTS + 1, "sheets", "bad_sheets", "sheets"
    )
    seat = fields.number("turn", most=max(len(sheets) - 1, 0))
    own, *opponents = [*sheets[seat:], *sheets[:seat]] or [None]
    sheet = SheetSoFar.read(rules, Fields(own, "sheet"))
    position = None
    if dice := fields.get("dice"):
        rolled = {"rules": rules.name, "settings": rules.settings, "dice": dice}
        position = Position.read(
            {**sheet.to_json(rules), **rolled, "rolls_left": fields.get("rolls_left")}
        )
        sheet = sheet._replace(saved_rolls=saved_of(position.rolls_left))
    if not sheet.open:
        raise InvalidInputError("full_sheet", "the seat on turn has finished", field="turn")
    return Contest.against(rules, sheet, opponents), seat, position


def saved_of(rolls_left: int) -> int:
    """What is left of the saved rolls once the dice are rolled. A turn spends its own first."""
    return max(0, rolls_left - (ROLLS_A_TURN - 1))


def _read_opponent(rules: SheetRules, fields: Fields, before: Sequence[SheetSoFar]) -> SheetSoFar:
    own, last = before[0].open.bit_count(), before[-1].open.bit_count()
    count = read_open_boxes(rules, fields.get("open")).bit_count()
    if count not in (possible := sorted({own - 1, last})):
        reason = f"the player has {own}" if last == own else f"an earlier opponent has {last}"
        message = (
            f"{count} open {'box' if count == 1 else 'boxes'} cannot be, since {reason}: "
            f"there must be {' or '.join(map(str, possible))}"
        )
        raise InvalidInputError(
            "impossible_open_count", message, field="open", count=count, possible=possible
        )
    return SheetSoFar.read(rules, fields)
