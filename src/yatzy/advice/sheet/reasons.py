"""Why a move is good or bad, in a player's terms."""

from functools import cached_property

from yatzy import solver
from yatzy.advice.sheet.payloads import Reason, Target
from yatzy.games.sheet.position import Position
from yatzy.games.sheet.rules import ROLLS_A_TURN


class Reasons:
    """For the moves of one position, when play goes on as `player` would have it."""

    def __init__(self, position: Position, player: solver.Evaluator) -> None:
        self.position = position
        self._player = player
        self._holds: dict[str, Reason] = {}

    def of(self, move: str, measure: solver.Evaluator) -> Reason:
        """The `measure` says what a box is worth."""
        kind, _, name = move.partition(" ")
        if kind == "score":
            return self._of_entry(move, self.position.rules.find_box(name), measure)
        if move not in self._holds:
            self._holds[move] = self._of_hold(move)
        return self._holds[move]

    def _of_entry(self, move: str, box: int, measure: solver.Evaluator) -> Reason:
        position = self.position
        points = position.rules.points(box, position.dice, position.open)
        saved = max(0, position.rolls_left - (ROLLS_A_TURN - 1))
        left_open, struck_out = (
            measure.sheet_value(open_boxes, position.upper, position.yatzy_scored, saved)
            for open_boxes in (position.open, position.open ^ 1 << box)
        )
        return {
            "move": move,
            "points_now": points,
            "turn_points": points,
            "bonus_chance": self._bonus_chances.get(move),
            "target": None,
            "box_worth": left_open - struck_out,
        }

    def _of_hold(self, move: str) -> Reason:
        outlook = self._player.turn_outlook(self.position, move)
        target: Target | None = None
        if most := max(outlook.points):
            box = outlook.points.index(most)
            target = {"box": self.position.rules.boxes[box].name, "chance": outlook.scored[box]}
        return {
            "move": move,
            "points_now": None,
            "turn_points": outlook.expected_points,
            "bonus_chance": self._bonus_chances.get(move),
            "target": target,
            "box_worth": None,
        }

    @cached_property
    def _bonus_chances(self) -> dict[str, float]:
        if not isinstance(self._player, solver.SolvedSheet):
            return {}
        return self._player.bonus_chances(self.position) or {}
