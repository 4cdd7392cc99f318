"""Many positions of one sheet game as rows of numbers, in the columns of `move_arrays`."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from yatzy.advice.jobs import Progress
from yatzy.advice.sheet.tables import SheetTables
from yatzy.errors import InvalidInputError, must_be
from yatzy.games.dice import FACES
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rule_sets import RULE_SETS
from yatzy.games.sheet.rules import ROLLS_A_TURN, UPPER_MASK, SheetRules
from yatzy.solver.evaluator import MoveArrays
from yatzy.solver.solved_sheet import is_large
from yatzy.solver.work import part_of

Rows = NDArray[np.int64]

COLUMNS = ("open", "upper", "dice", "rolls_left", "yatzy_scored")
# A millisecond or two of work. Between slices it gives way to what is more urgent, or is stopped.
_SLICE = 512


def check_rows(rules: SheetRules, rows: Rows) -> None:
    """Raises what `Position.read` says of the first bad row, with a field such as `dice[17]`."""
    for index in np.flatnonzero(~_are_possible(rules, rows)).tolist():
        try:
            _read(rules, rows[index].tolist())
        except InvalidInputError as error:
            field = f"{error.field}[{index}]"
            raise error.at(field, field=field, position=index) from None


def ranked_slices(
    tables: SheetTables, rules: SheetRules, rows: Rows, progress: Progress
) -> Iterator[MoveArrays]:
    """Of checked rows, in their order."""
    if not len(rows):
        return
    open_anywhere = int(np.bitwise_or.reduce(rows[:, 0]))
    table = tables.knowing(rules, open_anywhere) if is_large(rules) else tables.solved(rules)
    for first in range(0, len(rows), _SLICE):
        begin, end = first / len(rows), min(1, (first + _SLICE) / len(rows))
        progress(begin)
        yield table.move_arrays(rows[first : first + _SLICE], part_of(progress, begin, end))


def _read(rules: SheetRules, row: list[int]) -> Position:
    boxes, upper, dice, rolls_left, scored = row
    if not 0 < boxes <= rules.all_boxes:
        wanted = f"from 1 to {rules.all_boxes}, with a bit for each open box"
        raise must_be("bad_boxes" if boxes else "full_sheet", "open", wanted, boxes)
    if dice < 0:
        raise must_be("bad_dice", "dice", "the faces as a number, such as 33355", dice)
    given = (rules.names_in(boxes), upper, str(dice), rolls_left, bool(scored))
    fields = dict(zip(COLUMNS, given, strict=True))
    return Position.read({"rules": rules.name, "settings": rules.settings, **fields})


def _are_possible(rules: SheetRules, rows: Rows) -> NDArray[np.bool_]:
    boxes, upper, dice, rolls_left, scored = rows.T
    upper_sums, rolls = _possible_upper_sums(rules.name), _possible_rolls(rules.dice_count)
    turns_played = len(rules.boxes) - np.bitwise_count(boxes).astype(np.int64)
    most_rolls = (ROLLS_A_TURN - 1) * (1 + turns_played * rules.saves_rolls)
    possible: NDArray[np.bool_] = (
        (boxes > 0)
        & (boxes <= rules.all_boxes)
        & upper_sums[boxes & UPPER_MASK, upper.clip(-1, upper_sums.shape[1] - 1)]
        & rolls.take(dice, mode="clip")
        & (rolls_left >= 0)
        & (rolls_left <= most_rolls)
        & (scored & boxes >> rules.yatzy_box == 0)
    )
    return possible


@cache
def _possible_upper_sums(name: str) -> NDArray[np.bool_]:
    """By the open upper boxes and the sum. The last column stands for all that are out of range."""
    rules = RULE_SETS[name]
    possible = np.zeros((UPPER_MASK + 1, max(rules.possible_upper_sums(0)) + 2), np.bool_)
    for boxes in range(UPPER_MASK + 1):
        possible[boxes, list(rules.possible_upper_sums(boxes))] = True
    return possible


@cache
def _possible_rolls(dice_count: int) -> NDArray[np.bool_]:
    """By the number. The first and the last stand for all that are out of range."""
    numbers = np.zeros(1, np.int64)
    for _ in range(dice_count):
        numbers = np.add.outer(10 * numbers, FACES).ravel()
    possible = np.zeros(numbers.max() + 2, np.bool_)
    possible[numbers] = True
    return possible
