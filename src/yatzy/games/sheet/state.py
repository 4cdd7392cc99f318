"""A sheet game between two moves, in tuples: every move builds and hashes them anew."""

from itertools import compress, repeat
from operator import is_
from typing import NamedTuple

from yatzy.games.dice import Dice
from yatzy.games.sheet.boxes import UPPER_BOXES
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.games.sheet.so_far import SheetSoFar

# The size of the caches by sheet: enough for the tables that one process carries.
SHEETS_IN_PLAY = 16_384

_BOX_BITS = tuple(1 << box for box in range(32))


class Sheet(NamedTuple):
    """One player's column. The bonus is not kept here: it follows the rules now in force."""

    # By box; None while it is open.
    scores: tuple[int | None, ...]
    extra: int = 0
    saved_rolls: int = 0

    @property
    def open(self) -> int:
        return sum(compress(_BOX_BITS, map(is_, self.scores, repeat(None))))

    @property
    def upper(self) -> int:
        return sum(filter(None, self.scores[:UPPER_BOXES]))

    def yatzy_scored(self, rules: SheetRules) -> bool:
        return bool(self.scores[rules.yatzy_box])

    def total(self, rules: SheetRules) -> int:
        return sum(filter(None, self.scores)) + rules.bonus_at(self.upper) + self.extra

    def with_entry(self, box: int, points: int, extra: int, saved_rolls: int) -> "Sheet":
        scores = (*self.scores[:box], points, *self.scores[box + 1 :])
        return Sheet(scores, self.extra + extra, saved_rolls)

    def so_far(self, rules: SheetRules) -> SheetSoFar:
        scored = self.yatzy_scored(rules)
        total, extra = self.total(rules), self.unexplained_extra(rules)
        return SheetSoFar(self.open, self.upper, scored, total, self.saved_rolls, extra)

    def unexplained_extra(self, rules: SheetRules) -> int:
        """`extra`, if the rule now in force cannot have paid that; otherwise 0."""
        if not self.extra:
            return 0
        others = len(self.scores) - self.open.bit_count() - 1
        possible = (rules.extra_yatzy * count for count in range(others + 1))
        return 0 if self.extra in possible else self.extra


class Entry(NamedTuple):
    seat: int
    box: int
    faces: tuple[int, ...]


class Written(NamedTuple):
    """A turn on a pad."""

    seat: int
    box: int
    points: int
    # The face of dice that were all alike; otherwise 0.
    alike: int
    extra: int
    # As the turn began.
    saved_rolls: int


class SheetState(NamedTuple):
    rules: SheetRules
    sheets: tuple[Sheet, ...]
    # None when the game is over.
    turn: int | None
    # Saved rolls included.
    rolls_left: int
    rolls_made: int = 0
    # As the dice lie on the table; empty before a turn's first roll.
    faces: tuple[int, ...] = ()
    # Which of them the last roll left alone.
    held: tuple[bool, ...] = ()
    last_entry: Entry | None = None
    # With real dice: every turn so far.
    written: tuple[Written, ...] = ()

    @property
    def dice(self) -> Dice:
        return Dice(self.faces)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple([sheet.total(self.rules) for sheet in self.sheets])

    def position(self) -> Position | None:
        """The choice before the player in turn, once the dice are rolled."""
        if self.turn is None or not self.faces:
            return None
        rules, sheet = self.rules, self.sheets[self.turn]
        scored, total = sheet.yatzy_scored(rules), sheet.total(rules)
        so_far = scored, total, sheet.unexplained_extra(rules)
        return Position(rules, sheet.open, sheet.upper, self.dice, self.rolls_left, *so_far)

    def sheets_with(self, seat: int, sheet: Sheet) -> tuple[Sheet, ...]:
        return (*self.sheets[:seat], sheet, *self.sheets[seat + 1 :])

    def sheets_from(self, seat: int) -> list[SheetSoFar]:
        """That seat's, and then the others in the order of play."""
        return [sheet.so_far(self.rules) for sheet in self.sheets[seat:] + self.sheets[:seat]]
