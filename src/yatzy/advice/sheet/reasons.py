"""Why a move is good or bad, in a player's terms."""

from functools import cache, cached_property

from yatzy import solver
from yatzy.advice.marks import TIE
from yatzy.advice.sheet.shapes import Reason, Target
from yatzy.games.dice import Dice, all_hands
from yatzy.games.sheet.contest import saved_of
from yatzy.games.sheet.position import Position
from yatzy.solver.encoding import dice_number


class Reasons:
    """For the moves of one position, with the chance of the bonus as `player` would have it."""

    def __init__(self, position: Position, player: solver.Evaluator) -> None:
        self.position = position
        self._player = player

    def of(self, move: str, measure: solver.Evaluator) -> Reason:
        """The `measure` plays the rest of the turn, and says what a box is worth."""
        kind, _, name = move.partition(" ")
        if kind == "score":
            return self._of_entry(move, self.position.rules.find_box(name), measure)
        return self._of_hold(move, measure)

    def _of_entry(self, move: str, box: int, measure: solver.Evaluator) -> Reason:
        position, rules = self.position, self.position.rules
        points = rules.points(box, position.dice, position.open)
        saved = saved_of(position.rolls_left)
        left_open, struck_out = (
            measure.sheet_value(open_boxes, position.upper, position.yatzy_scored, saved)
            for open_boxes in (position.open, position.open ^ 1 << box)
        )
        return {
            "move": move,
            "points_now": points,
            "turn_points": points + rules.extra_points(position.dice, position.yatzy_scored),
            "bonus_chance": self._bonus_chances.get(move),
            "target": None,
            "ends_in": {rules.boxes[box].name: 1.0},
            "box_worth": left_open - struck_out,
        }

    def _of_hold(self, move: str, measure: solver.Evaluator) -> Reason:
        position, rules = self.position, self.position.rules
        outlook = measure.turn_outlook(position, move)
        target: Target | None = None
        if likeliest := max(outlook.scored):
            tied = (box for box, chance in enumerate(outlook.scored) if chance >= likeliest - TIE)
            box = max(tied, key=outlook.points.__getitem__)
            target = {"box": rules.boxes[box].name, "chance": outlook.scored[box]}
        turn_points = outlook.expected_points
        if rules.extra_yatzy and position.yatzy_scored:
            turn_points += rules.extra_yatzy * _chance_of_all_alike(position, move, measure)
        endings = zip(rules.boxes, outlook.entered, strict=True)
        return {
            "move": move,
            "points_now": None,
            "turn_points": turn_points,
            "bonus_chance": self._bonus_chances.get(move),
            "target": target,
            "ends_in": {box.name: chance for box, chance in endings if chance},
            "box_worth": None,
        }

    @cached_property
    def _bonus_chances(self) -> dict[str, float]:
        if not isinstance(self._player, solver.SolvedSheet):
            return {}
        return self._player.bonus_chances(self.position) or {}


def _chance_of_all_alike(position: Position, hold: str, player: solver.Evaluator) -> float:
    """That the turn ends on a Yatzy, in whichever box. No sheet with an extra saves rolls."""
    count = position.rules.dice_count
    if position.rolls_left == 1:
        return _all_alike_after(hold, count)
    outcomes = _outcomes(hold, count)
    ranked = player.move_arrays(
        [(position.open, position.upper, dice_number(hand), 1, 1) for hand in outcomes]
    )
    best = (ranked.names[move] for move in ranked.moves[:, 0].tolist())
    return sum(
        chance * (_all_alike_after(move, count) if move.startswith("hold") else hand.is_all_alike())
        for (hand, chance), move in zip(outcomes.items(), best, strict=True)
    )


@cache
def _outcomes(hold: str, dice_count: int) -> dict[Dice, float]:
    held = [int(face) for face in hold if face.isdigit()]
    return {Dice([*held, *rolled]): rolled.chance() for rolled in all_hands(dice_count - len(held))}


@cache
def _all_alike_after(hold: str, dice_count: int) -> float:
    return sum(
        chance for hand, chance in _outcomes(hold, dice_count).items() if hand.is_all_alike()
    )
