"""The questions that a solved table and the yardstick both answer."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from yatzy._solver import sheet as core
from yatzy.errors import IllegalMoveError, InvalidInputError, quoted
from yatzy.games.sheet.moves import Hold, Score, read_move
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import SheetRules
from yatzy.solver.encoding import dice_number, move_names, position_row
from yatzy.solver.work import Progress


@dataclass(frozen=True, slots=True)
class MoveArrays:
    """A row for each position, best move first, filled out with -1 and NaN."""

    # Indices into `names`.
    moves: NDArray[np.int16]
    values: NDArray[np.float64]
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TurnOutlook:
    """How the turn ends after a move, when the best moves follow. The lists are by box."""

    entered: list[float]
    # The chance that the box is entered for more than 0.
    scored: list[float]
    # The points that the box gets, times the chance of them.
    points: list[float]

    @property
    def expected_points(self) -> float:
        return sum(self.points)


class Evaluator:
    """Values are further points: this entry and a bonus not yet earned included."""

    def __init__(self, rules: SheetRules, compiled: core.Evaluator, open_boxes: int) -> None:
        self.rules = rules
        # It knows the sheets on which no other box is open.
        self.open_boxes = open_boxes
        self.compiled = compiled
        self._move_names = move_names(rules)

    @property
    def expected_score(self) -> float:
        """Of a whole game on `open_boxes`, with a bonus that an empty sheet already has."""
        return self.rules.bonus_at(0) + self.sheet_value(self.open_boxes, 0)

    def sheet_value(
        self, open_boxes: int, upper: int, yatzy_scored: bool = False, saved: int = 0
    ) -> float:
        """Before a turn's first roll. A full sheet is worth 0."""
        return self.compiled.sheet_value(open_boxes, upper, yatzy_scored, saved)

    def move_values(self, position: Position) -> dict[str, float]:
        """Every legal move, best first. Tied moves are exactly equal, with entries before holds."""
        names = self._move_names
        ranked = self.compiled.moves(self._row(position), ranked=True)
        return {names[move]: value for move, value in ranked}

    def batch(self, positions: Iterable[Position]) -> list[dict[str, float]]:
        return [self.move_values(position) for position in positions]

    def move_arrays(self, positions: ArrayLike, progress: Progress | None = None) -> MoveArrays:
        """Many positions at once, without the GIL.

        The five columns are the open boxes as a bit mask, the upper sum, the dice as a number
        such as 33355, the rolls left, and 1 if the Yatzy box holds its points.
        """
        try:
            rows = np.asarray(positions).astype(np.int64, order="C", casting="safe", copy=False)
            moves, values = self.compiled.rank_batch(rows, progress)
        except (TypeError, ValueError) as error:
            raise InvalidInputError("bad_positions", str(error), field="positions") from error
        return MoveArrays(moves, values, self._move_names)

    def turn_outlook(self, position: Position, move: str) -> TurnOutlook:
        rules, row, made = self.rules, self._row(position), read_move(self.rules, move)
        if str(made) not in position.legal_moves():
            raise IllegalMoveError("illegal_move", f"{quoted(move)} is not a legal move here")
        if isinstance(made, Hold):
            tally = self.compiled.endings(row, dice_number(made.dice))
            return TurnOutlook(tally.entered, tally.scored, tally.points)
        assert isinstance(made, Score)
        points = rules.points(made.box, position.dice, position.open)
        entered = [float(box == made.box) for box in range(len(rules.boxes))]
        scored = [chance if points else 0.0 for chance in entered]
        return TurnOutlook(entered, scored, [chance * points for chance in entered])

    def check_rules(self, rules: SheetRules) -> None:
        if rules is not self.rules and rules != self.rules:
            raise InvalidInputError(
                "other_rules",
                f"these values are for {self.rules.name} with the settings "
                f"{dict(self.rules.settings)}, not for the rules asked about",
                field="rules",
            )

    def _row(self, position: Position) -> tuple[int, int, int, int, int]:
        self.check_rules(position.rules)
        return position_row(position)
