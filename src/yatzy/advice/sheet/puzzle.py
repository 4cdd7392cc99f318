"""A position to try, with all that a page needs to draw it and to judge any move in it."""

from yatzy import solver
from yatzy.advice.marks import MARKS
from yatzy.advice.sheet.reasons import Reasons
from yatzy.advice.sheet.shapes import SheetPuzzle
from yatzy.errors import InvalidInputError
from yatzy.games.fields import Fields
from yatzy.games.sheet.boxes import UPPER_BOXES
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.shapes import Column
from yatzy.games.sheet.tally import tally
from yatzy.games.sheet.view import previews


def read_filled_sheet(given: object) -> tuple[Position, Column]:
    """A tally cuts down what the sheet cannot have. That would make it another position."""
    fields = Fields(given, "sheet")
    fields.required("dice")
    tallied = tally(given)
    if tallied["position"] is None:
        raise InvalidInputError("full_sheet", "the sheet is full", field="scores")
    position, column = Position.read(tallied["position"]), tallied["column"]
    fields.number("extra", most=column["extra"], default=0)
    fields.number("rolls_left", most=tallied["possible_rolls_left"][-1])
    return position, column


def pose(position: Position, column: Column, table: solver.SolvedSheet) -> SheetPuzzle:
    rules, values, reasons = position.rules, table.move_values(position), Reasons(position, table)
    return {
        "rules": rules.name,
        "family": "sheet",
        "dice": str(position.dice),
        "moves": values,
        "unit": "points",
        "marks": MARKS,
        "position": position.to_json(),
        "boxes": [box.name for box in rules.boxes],
        "upper_boxes": UPPER_BOXES,
        "saves_rolls": rules.saves_rolls,
        "column": column,
        "previews": previews(rules, position.open, position.dice),
        "reasons": {move: reasons.of(move, table) for move in values},
    }
