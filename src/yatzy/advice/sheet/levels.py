"""What each level of advice reveals on a sheet, and when the guard speaks."""

from yatzy import solver
from yatzy.advice.marks import TIE
from yatzy.advice.sheet import shapes
from yatzy.advice.sheet.reasons import Reasons
from yatzy.games.sheet.moves import Hold, Score, read_move
from yatzy.games.sheet.position import Position

_CANDIDATES = 3
# Code points put å before æ and ø, and Polish letters after z.
_ALPHABET = " aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźżæøå"


# A reroll is questioned when its worst outcome gives up this many points or more,
POINTS_AT_RISK = 15
# and an entry when it gives less than this share of the best entry on offer.
SHARE_OF_BEST = 0.5


def question(position: Position, spelled: str) -> shapes.SheetQuestion | None:
    move = read_move(position.rules, spelled)
    rules, on_offer = position.rules, solver.best_entry(position)
    asked: shapes.SheetQuestion = {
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


def candidates(position: Position, language: str) -> shapes.CandidatesAdvice:
    boxes = position.rules.boxes
    language = _language_of_labels(language)
    legal = position.rules.legal_boxes(position.open, position.dice)
    plans = [plan for plan in solver.box_plans(position) if legal >> plan.box & 1]
    # Ties go by the sheet's order. Left as they come, they would reveal the bonus term.
    plans.sort(key=lambda it: (-round(it.expectation, 9), it.box))
    shown = sorted(plans[:_CANDIDATES], key=lambda it: _letters(boxes[it.box].label(language)))
    return {
        "candidates": [{"box": boxes[it.box].name, "expectation": it.expectation} for it in shown]
    }


def best_choice(position: Position) -> shapes.BestChoiceAdvice:
    plans = solver.box_plans(position)
    rows: list[shapes.BoxRow] = [
        {
            "box": position.rules.boxes[plan.box].name,
            "hold": plan.move.removeprefix("hold ") if plan.move.startswith("hold") else None,
            "expectation": plan.expectation,
            "with_bonus": plan.with_bonus,
        }
        for plan in plans
    ]
    return {
        "best": {"box": rows[0]["box"], "hold": rows[0]["hold"], "move": plans[0].move},
        "boxes": rows,
    }


def perfect_play(position: Position, table: solver.SolvedSheet) -> shapes.PerfectAdvice:
    values = table.move_values(position)
    best = next(iter(values))
    runner_up = next((move for move in values if values[best] - values[move] > TIE), None)
    reasons = Reasons(position, table)
    return {
        "moves": values,
        "unit": "points",
        "exact": True,
        "total": position.total or 0,
        "best": best,
        "why": {
            "best": reasons.of(best, table),
            "runner_up": None if runner_up is None else reasons.of(runner_up, table),
        },
    }


def _language_of_labels(tag: str) -> str:
    language = tag[:2].lower()
    return "nb" if language in ("no", "nn") else language


def _letters(label: str) -> list[int]:
    return [_ALPHABET.find(letter) for letter in label.lower()]
