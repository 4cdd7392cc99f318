"""Par, luck and loss by one measure.

Every change in a player's expected final score is booked as one of the three, and the last
expectation is the total. So total = par + luck − loss, whatever the measure.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace

from yatzy import solver
from yatzy.advice.marks import MARKS, TIE, best_of, mark_for, may_be_marked
from yatzy.advice.shapes import DiceAccount, Honours
from yatzy.advice.sheet.reasons import Reasons
from yatzy.advice.sheet.shapes import SheetVerdict
from yatzy.games.sheet.rules import SheetRules
from yatzy.games.sheet.state import SheetState
from yatzy.record import Move

# For each of the rules that were in force.
Measure = Mapping[SheetRules, solver.Evaluator]


class Ledger:
    def __init__(self, measure: Measure, start: SheetState) -> None:
        self._measure = measure
        self._evaluator = measure[start.rules]
        self._first_par = self._expected_score(start, 0)
        self._par = [self._first_par for _ in start.sheets]
        self._expected = list(self._par)
        self._verdicts: list[list[SheetVerdict]] = [[] for _ in start.sheets]
        # Without those that a stand-in made.
        self._own_verdicts: list[list[SheetVerdict]] = [[] for _ in start.sheets]

    def change_rules(self, state: SheetState, former: SheetRules) -> None:
        """Moves par. Dice already rolled keep the luck that they had under the former rules."""
        before = replace(state, rules=former)
        for seat in range(len(state.sheets)):
            shift = self._expected_score(state, seat) - self._expected_score(before, seat)
            self._par[seat] += shift
            self._expected[seat] += shift
        self._evaluator = self._measure[state.rules]

    def judge(
        self, made: Move, reasons: Reasons, optimal: Collection[str] | None = ()
    ) -> SheetVerdict:
        """Books the roll that led to the position, and the move made in it."""
        position, seat, move = reasons.position, made.seat, made.move
        values = self._evaluator.move_values(position)
        best = next(iter(values))
        if values[best] - values[move] <= TIE:
            best = move
        total, loss = position.total or 0, values[best] - values[move]
        verdict: SheetVerdict = {
            "best": best,
            "value": total + values[move],
            "best_value": total + values[best],
            "loss": loss,
            "mark": mark_for(loss) if may_be_marked(move, optimal) else None,
            "luck": total + values[best] - self._expected[seat],
        }
        if loss:
            verdict["why"] = {
                "played": reasons.of(move, self._evaluator),
                "best": reasons.of(best, self._evaluator),
            }
        if verdict["mark"]:
            verdict["moves"] = values
        self._expected[seat] = verdict["value"]
        self._verdicts[seat].append(verdict)
        if made.by is None:
            self._own_verdicts[seat].append(verdict)
        return verdict

    def par_shift(self, seat: int) -> float:
        return self._par[seat] - self._first_par

    def account(self, seat: int, rounds_played: list[float]) -> DiceAccount:
        verdicts, own = self._verdicts[seat], self._own_verdicts[seat]
        marks = [verdict["mark"] for verdict in own]
        values = (verdict["value"] for verdict in verdicts)
        return {
            "par": self._par[seat],
            "luck": _luck(verdicts),
            "loss": _loss(verdicts),
            "stand_in_loss": _loss(verdicts) - _loss(own),
            "marks": {mark: marks.count(mark) for mark in MARKS},
            "curve": [(0.0, self._first_par), *zip(rounds_played, values, strict=True)],
        }

    def honours(self) -> Honours:
        """Someone for whom a stand-in made most of the choices has not played best."""
        seats = range(len(self._verdicts))
        present = (s for s in seats if 2 * len(self._own_verdicts[s]) >= len(self._verdicts[s]))
        return {
            "best_played": best_of({seat: -_loss(self._verdicts[seat]) for seat in present}),
            "luckiest": best_of({seat: _luck(self._verdicts[seat]) for seat in seats}),
        }

    def _expected_score(self, state: SheetState, seat: int) -> float:
        rules, sheet = state.rules, state.sheets[seat]
        evaluator, total = self._measure[rules], sheet.total(rules)
        if seat == state.turn and (position := state.position()) is not None:
            return total + max(evaluator.move_values(position).values())
        return total + evaluator.sheet_value(
            sheet.open, sheet.upper, sheet.yatzy_scored(rules), sheet.saved_rolls
        )


def _luck(verdicts: list[SheetVerdict]) -> float:
    return math.fsum(verdict["luck"] for verdict in verdicts)


def _loss(verdicts: list[SheetVerdict]) -> float:
    return math.fsum(verdict["loss"] for verdict in verdicts)
