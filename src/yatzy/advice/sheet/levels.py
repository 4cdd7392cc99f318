"""What levels 2, 3 and 4 reveal."""

from yatzy import solver
from yatzy.advice.marks import TIE
from yatzy.advice.sheet.reasons import Reasons
from yatzy.advice.sheet.shapes import BestChoiceAdvice, BoxRow, CandidatesAdvice, PerfectAdvice
from yatzy.games.sheet.position import Position

_CANDIDATES = 3
# Code points put å before æ and ø, and Polish letters after z.
_ALPHABET = " aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźżæøå"


def candidates(position: Position, language: str) -> CandidatesAdvice:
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


def best_choice(position: Position) -> BestChoiceAdvice:
    plans = solver.box_plans(position)
    rows: list[BoxRow] = [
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


def perfect_play(position: Position, table: solver.SolvedSheet) -> PerfectAdvice:
    values = table.move_values(position)
    best = next(iter(values))
    runner_up = next((move for move in values if values[best] - values[move] > TIE), None)
    reasons = Reasons(position, table)
    return {
        "moves": values,
        "unit": "points",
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
