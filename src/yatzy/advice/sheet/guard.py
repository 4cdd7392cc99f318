"""Level 1: the question before a wasteful move."""

from yatzy import solver
from yatzy.advice.sheet.shapes import SheetQuestion
from yatzy.games.sheet.moves import Hold, Score, read_move
from yatzy.games.sheet.position import Position

# A reroll is questioned when its worst outcome gives up this many points or more,
POINTS_AT_RISK = 15
# and an entry when it gives less than this share of the best entry on offer.
SHARE_OF_BEST = 0.5


def question(position: Position, spelled: str) -> SheetQuestion | None:
    move = read_move(position.rules, spelled)
    rules, on_offer = position.rules, solver.best_entry(position)
    asked: SheetQuestion = {
        "kind": "entry",
        "move": spelled,
        "box": rules.boxes[on_offer.box].name,
        "points": on_offer.points,
    }
    if isinstance(move, Score):
        # What a further Yatzy pays comes with any box.
        asked["points"] -= rules.extra_points(position.dice, position.yatzy_scored)
        points = rules.points(move.box, position.dice, position.open)
        asked["move_box"], asked["move_points"] = move.name, points
        return asked if points < SHARE_OF_BEST * asked["points"] else None
    assert isinstance(move, Hold)
    worst = solver.worst_case(position, move.dice)
    asked["kind"] = "reroll"
    asked["worst_dice"], asked["worst_points"] = str(worst.dice), worst.points
    return asked if on_offer.points - worst.points >= POINTS_AT_RISK else None
